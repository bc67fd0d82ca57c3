#include "limits/allowance.hpp"

#include <algorithm>

namespace linefall::server {
namespace {

/// The share of this much time may be used at once.
constexpr Millis burst_time = 2s;

} // namespace

Allowance::Allowance(std::shared_ptr<AddressWork> work) : work_{std::move(work)} {
  ++work_->senders;
}

void Allowance::charge(Nanos cost, Millis now) {
  if (work_->share >= 1) {
    return;
  }
  // A sender that waits costs more than is measured: it wakes the thread, and finds cold caches.
  const double share = now < work_->reduced_until ? work_->share / 3 : work_->share;
  const auto covered_in = std::chrono::duration_cast<Nanos>(cost / share);
  work_->paid_at = std::max<Nanos>(work_->paid_at, now) + covered_in;
  if (address_wait(now) > 0ms) {
    work_->reduced_until = work_->paid_at;
  }
  work_->busy_until = std::max<Nanos>(work_->busy_until, now) + 2 * cost;
  const Millis own_wait = wait(now) + std::chrono::ceil<Millis>(covered_in * work_->senders);
  resume_at_ = now + std::min(own_wait, address_wait(now));
}

Millis Allowance::address_wait(Millis now) const {
  return std::max(std::chrono::ceil<Millis>(work_->paid_at) - now - burst_time, 0ms);
}

} // namespace linefall::server
