// One HTTP request, waited for. Beast stays behind this header.
#pragma once

#include "engine/time.hpp"
#include "wire/address.hpp"

namespace linefall::cli {

struct HttpCall {
  std::string method = "GET";
  std::string target; ///< What follows the address's own path.
  std::string bearer;
  Millis patience = 10s;
};

struct HttpAnswer {
  unsigned status = 0;
  std::string body;
};

Result<HttpAnswer> call_server(const Address& server, const HttpCall& call);

} // namespace linefall::cli
