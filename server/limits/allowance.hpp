// The share of the server's time that one address may use. Nothing is refused for it: a sender that
// is over its share waits. So even a flood of requests that are refused has a bound.
#pragma once

#include "limits/token_bucket.hpp"

#include <functional>
#include <memory>
#include <string>

namespace linefall::server {

/// The system's cost of reading or writing a frame, which is not measured each time.
inline constexpr Nanos cost_of_a_frame = std::chrono::microseconds{10};
inline constexpr Nanos cost_of_a_byte{1};

/// How long the work of an address may keep that of others waiting.
inline constexpr Millis longest_turn = 2ms;

/// What all the senders of one address have cost.
struct AddressWork {
  std::string address;
  double share = 1; ///< Of one thread's time.
  Nanos paid_at{};  ///< By then the share has covered all work so far.
  /// An address that has gone past its share has a third of it, until all that work is covered.
  Nanos reduced_until{};
  /// As `paid_at`, for a share of one half. It is ahead of the time only during a rush of work.
  Nanos busy_until{};
  int senders = 0;
};

/// One connection's or one HTTP request's part in its address's share.
class Allowance {
public:
  explicit Allowance(std::shared_ptr<AddressWork> work);
  ~Allowance() { --work_->senders; }
  Allowance(const Allowance&) = delete;
  Allowance& operator=(const Allowance&) = delete;

  const std::string& address() const { return work_->address; }
  void charge(Nanos cost, Millis now);
  /// How long until the address is within its share again.
  Millis address_wait(Millis now) const;
  /// The address has had most of the last few milliseconds, so others should go first.
  bool address_is_busy(Millis now) const { return work_->busy_until > now + longest_turn; }
  /// How long this sender must wait. The address's senders have equal parts, so one that costs
  /// little hardly waits for another that floods.
  Millis wait(Millis now) const { return std::max(resume_at_ - now, 0ms); }

private:
  std::shared_ptr<AddressWork> work_;
  Millis resume_at_{};
};

/// For whom work is done on another thread. Both parts are empty for the server's own work.
struct Asker {
  std::string address;
  std::function<void(Nanos)> charge; ///< To be called, and destroyed, on the rooms' thread.
};

} // namespace linefall::server
