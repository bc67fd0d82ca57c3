#include "net/http.hpp"

#include "wire/address.hpp"
#include "wire/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace linefall::server {
namespace {

constexpr int longest_page = 100;

std::string query_decoded(std::string_view text) {
  std::string spaced{text};
  std::ranges::replace(spaced, '+', ' ');
  return percent_decoded(spaced);
}

} // namespace

std::optional<std::string> Request::after(std::string_view prefix) const {
  if (!path.starts_with(prefix)) {
    return std::nullopt;
  }
  return percent_decoded(std::string_view{path}.substr(prefix.size()));
}

std::string Request::text(std::string_view name) const {
  const auto found = query.find(name);
  return found == query.end() ? std::string{} : found->second;
}

Result<std::int64_t> Request::number(std::string_view name, std::int64_t low, std::int64_t high,
                                     std::int64_t otherwise) const {
  const std::string digits = text(name);
  const auto value = parse_whole<std::int64_t>(digits);
  if (!digits.empty() && (!value || value < low || value > high)) {
    return Problem{fmt::format("{} must be a number from {} to {}, not {}", name, low, high,
                               in_quotes(digits))};
  }
  return value.value_or(otherwise);
}

Request make_request(std::string_view method, std::string_view target,
                     std::string_view authorization) {
  const std::size_t mark = std::min(target.find('?'), target.size());
  Request request{.method = std::string{method == "HEAD" ? "GET" : method},
                  .path = std::string{target.substr(0, mark)}};
  if (request.path.size() > 1 && request.path.ends_with('/')) {
    request.path.pop_back();
  }
  for (std::string_view rest = target.substr(mark); !rest.empty();) {
    const std::string_view pair = rest.substr(1, rest.find('&', 1) - 1);
    const std::size_t equals = pair.find('=');
    request.query[query_decoded(pair.substr(0, equals))] =
        equals == std::string_view::npos ? "" : query_decoded(pair.substr(equals + 1));
    rest.remove_prefix(pair.size() + 1);
  }
  if (constexpr std::string_view scheme = "bearer ";
      case_folded(authorization.substr(0, scheme.size())) == scheme) {
    request.bearer = trimmed(authorization.substr(scheme.size()));
  }
  return request;
}

Result<Paging> paging_of(const Request& request) {
  const auto offset = request.number("offset", 0, std::numeric_limits<int>::max(), 0);
  const auto limit = request.number("limit", 1, longest_page, Paging{}.limit);
  if (!offset || !limit) {
    return !offset ? offset.problem() : limit.problem();
  }
  return Paging{static_cast<int>(*offset), static_cast<int>(*limit)};
}

Reply json_reply(std::string json) {
  return {.content_type = "application/json", .body = std::move(json) + "\n"};
}

Reply failure(unsigned status, std::string_view why) {
  Reply reply = json_reply("{\"error\":" + json_quoted(why) + "}");
  reply.status = status;
  if (status == status::unauthorized) {
    reply.headers.emplace_back("WWW-Authenticate", "Bearer");
  }
  return reply;
}

} // namespace linefall::server
