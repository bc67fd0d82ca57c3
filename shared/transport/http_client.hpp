// One HTTP request, waited for. It follows no redirect. Beast stays behind this header.
#pragma once

#include "engine/time.hpp"
#include "wire/address.hpp"

namespace linefall {

struct HttpCall {
  std::string method = "GET";
  std::string target; ///< The path and the query.
  std::string bearer;
  std::string json;
  Millis patience = 10s; ///< For all of it, once the host's name has been looked up.
};

struct HttpAnswer {
  unsigned status = 0;
  std::string body;
};

/// The problem names neither the host nor the target.
Result<HttpAnswer> call_http(const Address& server, const HttpCall& call);

} // namespace linefall
