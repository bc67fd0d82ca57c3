// Keeps a Session connected: where and when to open the link, and when to give up.
#pragma once

#include "engine/time.hpp"
#include "session/link.hpp"

#include <optional>
#include <random>

namespace linefall::client {

enum class Status : std::uint8_t { connecting, online, reconnecting, failed };

/// How long a client keeps trying to get back to a server, or into its room there.
inline constexpr Millis reconnection_time = 30s;

class Dialer {
public:
  Dialer(Link& link, Address address) : link_{link}, home_{std::move(address)} {}

  Status status() const { return status_; }

  /// The one that was given, or its fallback, whichever node the link has been sent to since.
  const Address& address() const { return home_; }

  /// Why the status is `failed`: a line that names the cause and what to do.
  const std::string& failure() const { return failure_; }

  /// How long the server has said nothing.
  Millis silence(Millis now) const { return now - heard_at_; }

  void update(Millis now);

  void heard(Millis now) { heard_at_ = now; }
  /// `seed` differs from other clients', and spreads their reconnections out.
  void welcomed(std::uint32_t seed = 1);
  void lost(std::string_view why, Millis now);

  /// Drops the link, and opens it again at the next update().
  void redial();

  void redirect(const Address& address, Millis now);

  /// The server has answered with something other than a redirect.
  void reset_redirects() { redirects_ = 0; }

  void fail(std::string why);

private:
  void first_attempt_failed(std::string_view why, Millis now);

  Link& link_;
  Address home_;
  Address node_ = home_; // Where the last Welcome came from.
  Address dialled_ = home_;
  Status status_ = Status::connecting;
  std::string failure_;
  std::string first_failure_; // Why each port that was tried at the start did not answer.
  std::optional<Millis> dial_at_ = Millis::min();
  std::optional<Millis> updated_at_;
  Millis heard_at_{};
  Millis lost_at_{};
  Millis backoff_{};
  std::minstd_rand jitter_{1}; // NOLINT(cert-msc32-c,cert-msc51-cpp,bugprone-random-generator-seed)
  int redirects_ = 0;          // In a row.
  Millis first_redirect_at_{};
};

} // namespace linefall::client
