#include "net/http.hpp"

#include "wire/address.hpp"
#include "wire/text.hpp"

#include <boost/url/url.hpp>
#include <fmt/format.h>

#include <algorithm>

namespace linefall::server {
namespace {

namespace urls = boost::urls;

constexpr int longest_page = 100;

/// Clients such as curl send what was typed, with characters that a URL cannot have. If it has a
/// stray %, it was not encoded at all.
urls::url url_with_query(std::string_view query) {
  urls::url url;
  if (const auto encoded = urls::make_pct_string_view(query)) {
    url.set_encoded_query(*encoded);
  } else {
    url.set_query(query);
  }
  return url;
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
  urls::url url = url_with_query(target.substr(std::min(mark + 1, target.size())));
  urls::encoding_opts plus_is_space;
  plus_is_space.space_as_plus = true;
  for (const urls::param_pct_view parameter : url.encoded_params()) {
    request.query[parameter.key.decode(plus_is_space)] = parameter.value.decode(plus_is_space);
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
