// A value that the server owns and a screen edits. Edits show at once, and go out at a pace that
// the server accepts, however fast a slider is dragged.
#pragma once

#include "engine/time.hpp"

#include <optional>

namespace linefall::game {

template <typename Value> class Draft {
public:
  /// The player's edit while it is fresh, and after that the server's word.
  const Value& shown(const Value& servers, Millis now) const {
    return value_ && (unsent_ || now - sent_at_ < answer_time) ? *value_ : servers;
  }

  void edit(const Value& value) {
    value_ = value;
    unsent_ = true;
  }

  /// The edit, if it is time to send it.
  std::optional<Value> take_due(Millis now) {
    return now - sent_at_ >= send_interval ? take(now) : std::nullopt;
  }

  std::optional<Value> take(Millis now) {
    if (!unsent_) {
      return std::nullopt;
    }
    unsent_ = false;
    sent_at_ = now;
    return value_;
  }

private:
  static constexpr Millis send_interval = 250ms;
  static constexpr Millis answer_time = 1500ms;

  std::optional<Value> value_;
  bool unsent_ = false;
  Millis sent_at_{};
};

} // namespace linefall::game
