#include "session/server_clock.hpp"

namespace linefall::client {
namespace {

constexpr Millis time_per_millisecond_of_glide = 20ms;

/// An error this large is a machine that slept, not drift.
constexpr Millis largest_glide = 2s;

} // namespace

void ServerClock::observe(Millis server_time, Millis now) {
  if (samples_.full()) {
    samples_.erase(samples_.begin());
  }
  samples_.push_back(server_time - now);
}

void ServerClock::glide(Millis now) {
  const Millis from = glided_at_.value_or(now);
  const Millis step{(now - from) / time_per_millisecond_of_glide};
  glided_at_ = from + step.count() * time_per_millisecond_of_glide;
  const Millis error = best_offset() - offset_;
  offset_ += std::chrono::abs(error) > largest_glide ? error : std::clamp(error, -step, step);
}

void ServerClock::jump() {
  offset_ = best_offset();
  glided_at_.reset();
}

Millis ServerClock::best_offset() const {
  return samples_.empty() ? offset_ : *std::ranges::max_element(samples_);
}

} // namespace linefall::client
