#include "session/dialer.hpp"

#include <fmt/format.h>

namespace linefall::client {
namespace {

/// The server pings at least every two seconds.
constexpr Millis longest_silence = 5s;
constexpr Millis first_backoff = 100ms;
constexpr Millis longest_backoff = 1500ms;
constexpr Millis patience = 30s;
constexpr Millis own_stall = 1s;

} // namespace

void Dialer::update(Millis now) {
  // If this program was stopped for a while, the silence was not the server's.
  if (now - updated_at_.value_or(now) > own_stall) {
    heard_at_ = now;
  }
  updated_at_ = now;
  if (status_ != Status::failed && !dial_at_ && silence(now) > longest_silence) {
    lost("it does not answer", now);
  }
  if (status_ == Status::failed || !dial_at_ || now < *dial_at_) {
    return;
  }
  dial_at_.reset();
  heard_at_ = now;
  link_.open(address_);
}

void Dialer::lost(std::string_view why, Millis now) {
  const std::string server = authority_of(address_);
  switch (status_) {
  case Status::connecting:
    return fail(fmt::format("cannot reach {}: {}. Check the address, and that linefall-server is "
                            "running there",
                            server, why));
  case Status::online:
    status_ = Status::reconnecting;
    lost_at_ = now;
    backoff_ = first_backoff;
    dial_at_ = now;
    return;
  case Status::reconnecting:
    if (now - lost_at_ > patience) {
      return fail(fmt::format("lost the connection to {}, and could not get it back: {}. Check "
                              "the network, and that the server is still running",
                              server, why));
    }
    dial_at_ = now + backoff_;
    backoff_ = std::min(2 * backoff_, longest_backoff);
    return;
  case Status::failed:
    return;
  }
}

void Dialer::redirect(Address address) {
  link_.close();
  address_ = std::move(address);
  status_ = Status::connecting;
  dial_at_ = Millis::min();
}

void Dialer::fail(std::string why) {
  if (status_ != Status::failed) {
    status_ = Status::failed;
    failure_ = std::move(why);
    link_.close();
  }
}

} // namespace linefall::client
