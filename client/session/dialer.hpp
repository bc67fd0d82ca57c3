// Keeps a Session connected: when to open the link, when to try again, and when to give up.
#pragma once

#include "engine/time.hpp"
#include "session/link.hpp"

#include <optional>

namespace linefall::client {

enum class Status : std::uint8_t { connecting, online, reconnecting, failed };

class Dialer {
public:
  Dialer(Link& link, Address address) : link_{link}, address_{std::move(address)} {}

  Status status() const { return status_; }
  const Address& address() const { return address_; }

  /// Why the status is `failed`: a line that names the cause and what to do.
  const std::string& failure() const { return failure_; }

  /// How long the server has said nothing.
  Millis silence(Millis now) const { return now - heard_at_; }

  void update(Millis now);

  void heard(Millis now) { heard_at_ = now; }
  void welcomed() { status_ = Status::online; }
  void lost(std::string_view why, Millis now);
  void redirect(Address address);
  void fail(std::string why);

private:
  Link& link_;
  Address address_;
  Status status_ = Status::connecting;
  std::string failure_;
  std::optional<Millis> dial_at_ = Millis::min();
  std::optional<Millis> updated_at_;
  Millis heard_at_{};
  Millis lost_at_{};
  Millis backoff_{};
};

} // namespace linefall::client
