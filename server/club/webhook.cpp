#include "club/webhook.hpp"

#include "wire/text.hpp"

#include <boost/url/parse.hpp>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace linefall::server {
namespace {

constexpr Millis webhook_patience = 5s;
constexpr Millis webhook_retry_interval = 30s;
constexpr int webhook_tries = 3;
constexpr int places_posted = 3;
constexpr std::size_t most_names_posted = 8;

/// Discord reads `content` as Markdown.
std::string without_markdown(std::string_view text) {
  std::string escaped;
  for (const char c : text) {
    escaped
        .append(std::string_view{R"(\*_~`|>#[]()<@:)"}.find(c) == std::string_view::npos ? 0 : 1,
                '\\')
        .push_back(c);
  }
  return escaped;
}

/// Slack and those like it read these in `text` as links and mentions.
std::string without_mentions(std::string_view text) {
  std::string escaped;
  for (const char c : text) {
    escaped += c == '&'   ? "&amp;"
               : c == '<' ? "&lt;"
               : c == '>' ? "&gt;"
               : c == '@' ? "＠"
                          : std::string(1, c);
  }
  return escaped;
}

} // namespace

Result<Address> parse_webhook(std::string_view url) {
  constexpr std::uint16_t http_port = 80;
  constexpr std::uint16_t https_port = 443;
  const auto parsed = boost::urls::parse_uri({url.data(), url.size()});
  const bool secure = parsed && parsed->scheme_id() == boost::urls::scheme::https;
  if (!parsed || (!secure && parsed->scheme_id() != boost::urls::scheme::http) ||
      parsed->host().empty() || parsed->has_userinfo() ||
      (parsed->has_port() && !parse_whole<std::uint16_t>(std::string{parsed->port()}))) {
    return Problem{"it is not a URL such as https://HOST/PATH"};
  }
  const std::string target{parsed->encoded_target().data(), parsed->encoded_target().size()};
  return Address{.host = parsed->host_address(),
                 .port = parsed->has_port() ? parsed->port_number()
                         : secure           ? https_port
                                            : http_port,
                 .secure = secure,
                 .path = target.starts_with('/') ? target : "/" + target};
}

std::string webhook_body(std::string_view tournament_json, const std::string& link) {
  auto result = nlohmann::ordered_json::parse(tournament_json);
  result.erase("bracket");
  result.erase("series");
  const auto summary = [&](const auto& escaped) {
    std::string text = escaped(result["name"].get<std::string>()) + " has finished.";
    for (std::size_t index = 0; index < std::min(result["entrants"].size(), most_names_posted);
         ++index) {
      const auto& entrant = result["entrants"][index];
      if (const int place = entrant["place"].get<int>(); place <= places_posted) {
        text += fmt::format("\nPlace {}: {}", place, escaped(entrant["name"].get<std::string>()));
      }
    }
    return link.empty() ? text : text + "\n" + link;
  };
  return nlohmann::ordered_json{{"content", summary(without_markdown)},
                                {"text", summary(without_mentions)},
                                {"allowed_mentions", {{"parse", nlohmann::ordered_json::array()}}},
                                {"tournament", result}}
      .dump();
}

void Webhook::add(std::string body) {
  constexpr std::size_t most_waiting = 20;
  if (waiting_.size() < most_waiting) {
    waiting_.push_back(std::move(body));
  } else {
    log_(Severity::warning, "too many results are waiting for the webhook, so one is dropped", {});
  }
}

void Webhook::tick(Millis now) {
  constexpr unsigned first_success = 200;
  constexpr unsigned first_redirect = 300;
  if (!answer_.valid()) {
    if (!waiting_.empty() && now >= next_try_) {
      answer_ = std::async(std::launch::async, call_http, address_,
                           HttpCall{.method = "POST",
                                    .target = address_.path,
                                    .json = waiting_.front(),
                                    .patience = webhook_patience});
    }
    return;
  }
  if (answer_.wait_for(0s) != std::future_status::ready) {
    return;
  }
  const Result<HttpAnswer> answer = answer_.get();
  const bool taken = answer && answer->status >= first_success && answer->status < first_redirect;
  if (!taken) {
    log_(Severity::warning, "the webhook has not taken a result",
         {{"why", answer ? fmt::format("its status was {}", answer->status) : answer.why()},
          {"try", ++failures_}});
    next_try_ = now + webhook_retry_interval;
  }
  if (taken || failures_ == webhook_tries) {
    waiting_.pop_front();
    failures_ = 0;
  }
}

} // namespace linefall::server
