// An HTTP request and its reply as plain values, so that a route needs no Beast.
#pragma once

#include "wire/result.hpp"

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <vector>

namespace linefall::server {

struct Request {
  std::string method = "GET"; ///< A HEAD comes as a GET.
  std::string path;           ///< As it was sent: percent-encoded.
  std::map<std::string, std::string, std::less<>> query;
  std::string bearer; ///< The token of an Authorization header.
  std::string address;
  std::string cached; ///< The If-None-Match header.
  bool takes_gzip = false;

  /// What follows `prefix` in the path, decoded.
  std::optional<std::string> after(std::string_view prefix) const;

  /// Empty if the query has no such parameter.
  std::string text(std::string_view name) const;
  Result<std::int64_t> number(std::string_view name, std::int64_t low, std::int64_t high,
                              std::int64_t otherwise) const;
};

/// `target` is the path and the query.
Request make_request(std::string_view method, std::string_view target,
                     std::string_view authorization);

/// The `offset` and `limit` of a list.
struct Paging {
  int offset = 0;
  int limit = 50;
};

Result<Paging> paging_of(const Request& request);

namespace status {
inline constexpr unsigned ok = 200;
inline constexpr unsigned no_content = 204;
inline constexpr unsigned not_modified = 304;
inline constexpr unsigned bad_request = 400;
inline constexpr unsigned unauthorized = 401;
inline constexpr unsigned forbidden = 403;
inline constexpr unsigned not_found = 404;
inline constexpr unsigned wrong_method = 405;
inline constexpr unsigned too_many = 429;
inline constexpr unsigned headers_too_large = 431;
inline constexpr unsigned unavailable = 503;
} // namespace status

struct Reply {
  unsigned status = status::ok;
  std::string content_type = "text/plain; charset=utf-8";
  std::string body;
  std::vector<std::pair<std::string, std::string>> headers;
  /// In place of `body`, for bytes that last as long as the program, and so need no copy.
  std::string_view fixed_body;

  std::string_view content() const { return fixed_body.empty() ? body : fixed_body; }
};

Reply json_reply(std::string json);

/// {"error": why}
Reply failure(unsigned status, std::string_view why);

/// Called once, now or later, on the rooms' thread.
using Respond = std::function<void(Reply)>;

/// False if the request is not one of its own.
using Route = std::function<bool(const Request&, const Respond&)>;

} // namespace linefall::server
