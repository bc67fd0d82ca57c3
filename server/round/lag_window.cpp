#include "round/lag_window.hpp"

namespace linefall::server {

Millis LagWindow::floor(Millis room_time, Millis board_time, Millis round_trip) {
  const Millis earned{std::max(room_time - refilled_at_, 0ms) / time_per_millisecond_of_quota};
  refilled_at_ += earned.count() * time_per_millisecond_of_quota;
  quota_ = std::min(quota_ + earned, lag_quota);

  const Millis free_floor = room_time - std::min(round_trip, max_usual_lag) - free_lag;
  const Millis wanted = std::clamp(free_floor - board_time, 0ms, max_extra_lag - free_lag);
  const Millis growth = std::clamp(wanted - paid_lag_, 0ms, quota_);
  quota_ -= growth;
  paid_lag_ = std::min(wanted, paid_lag_ + growth);
  return free_floor - paid_lag_;
}

} // namespace linefall::server
