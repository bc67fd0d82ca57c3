#include "lobby/load_monitor.hpp"

#include "round/lag_window.hpp"

namespace linefall::server {
namespace {

/// A gap this long between ticks is a stall of the server's.
constexpr Millis stall = 200ms;

/// Clients that ran out of pieces in a stall need a round trip more to catch up.
constexpr Millis catch_up_time = max_usual_lag + free_lag;

/// Some such gaps in a row are an overload, which is then taken to last a while.
constexpr Millis late_tick = 35ms;
constexpr int late_ticks_of_an_overload = 3;
constexpr Millis overload_time = 10s;

} // namespace

void LoadMonitor::tick(Services& services) {
  const Millis now = services.now;
  const Millis gap = now - std::exchange(ticked_at_, now).value_or(now);
  if (gap > stall) {
    caught_up_at_ = now + catch_up_time;
    ++services.counts.stalls;
  }
  late_ticks_ = gap > late_tick ? late_ticks_ + 1 : 0;
  if (late_ticks_ >= late_ticks_of_an_overload) {
    overloaded_until_ = now + overload_time;
  }
  services.overloaded = now < overloaded_until_;
  services.catching_up = now < caught_up_at_;
}

} // namespace linefall::server
