// Posts each tournament's result to the address that the operator has set. That address is a
// secret.
#pragma once

#include "interfaces/log.hpp"
#include "transport/http_client.hpp"

#include <deque>
#include <future>

namespace linefall::server {

/// Its `path` has the query too. The problem does not repeat the URL.
Result<Address> parse_webhook(std::string_view url);

/// The JSON to post, from that of /api/tournaments/ID. `link` may be empty.
std::string webhook_body(std::string_view tournament_json, const std::string& link);

/// One post at a time, on a thread of its own.
class Webhook {
public:
  Webhook(Address address, Log log) : address_{std::move(address)}, log_{std::move(log)} {}

  void add(std::string body);
  void tick(Millis now);

private:
  Address address_;
  Log log_;
  std::deque<std::string> waiting_;
  std::future<Result<HttpAnswer>> answer_; // To the first of those.
  int failures_ = 0;
  Millis next_try_{};
};

} // namespace linefall::server
