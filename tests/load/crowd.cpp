#include "load/crowd.hpp"

#include "session/network.hpp"
#include "support/process.hpp"

#include <fmt/core.h>

namespace linefall::test {

using client::steady_now;

Visitor& Crowd::add(const Part& part) {
  const std::string name = fmt::format("v{}-{:x}", added_++, dice_.word() & 0xFFFFFFU);
  wakes_.push_back(steady_now() + dice_.time(0ms, active_flush_interval));
  return *visitors_.emplace_back(
      std::make_unique<Visitor>(poller_, port_, name, part, tally, dice_));
}

void Crowd::add_duels(int players, Millis stamina) {
  constexpr int pairs_at_once = 10;
  for (int pair = 0; pair < players / 2; ++pair) {
    const Part part{.room = fmt::format("duel {}", added_), .stamina = stamina};
    const Visitor& one = add(part);
    Visitor& other = add(part);
    if (pair % pairs_at_once == 0) {
      other.watched = &one;
      run(20ms);
    }
  }
}

void Crowd::remove_oldest(bool polite) {
  Visitor& oldest = *visitors_.front();
  for (const auto& visitor : visitors_) {
    visitor->watched = visitor->watched == &oldest ? nullptr : visitor->watched;
  }
  if (polite) {
    oldest.leave();
  }
  visitors_.pop_front();
  wakes_.erase(wakes_.begin());
}

void Crowd::run(Millis duration) {
  Millis stepped_at{};
  for (const Millis end = steady_now() + duration; stepped_at < end;) {
    poller_.poll(1ms);
    const Millis now = steady_now();
    for (std::size_t index = 0; now != stepped_at && index < wakes_.size(); ++index) {
      if (wakes_[index] <= now) {
        wakes_[index] = visitors_[index]->step(steady_now());
      }
    }
    stepped_at = now;
  }
}

bool Crowd::run_until(const std::function<bool()>& condition) {
  for (const Millis deadline = steady_now() + patience; !condition(); run(10ms)) {
    if (steady_now() > deadline) {
      return false;
    }
  }
  return true;
}

std::int64_t Crowd::playing() const {
  return std::ranges::count_if(visitors_, &Visitor::playing);
}

} // namespace linefall::test
