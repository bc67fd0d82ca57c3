// Tells from the gaps between ticks whether the server has stalled, or is behind with its work.
#pragma once

#include "players/services.hpp"

namespace linefall::server {

class LoadMonitor {
public:
  /// Sets `catching_up` and `overloaded`.
  void tick(Services& services);

  bool has_ticked() const { return ticked_at_.has_value(); }

private:
  std::optional<Millis> ticked_at_;
  Millis caught_up_at_{};
  int late_ticks_ = 0;
  Millis overloaded_until_{};
};

} // namespace linefall::server
