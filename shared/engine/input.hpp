// Everything that can be done to a board, and the action strings that name a player's part of it.
#pragma once

#include "engine/rules.hpp"

#include <variant>

namespace linefall {

enum class Action : std::uint8_t {
  left,
  right,
  stop_das,
  rotate_cw,
  rotate_ccw,
  soft_drop,
  hard_drop,
  hold,
  rotate_180,
  start_soft_drop,
  stop_soft_drop,
};

/// In the order of Action.
inline constexpr std::array<std::string_view, 11> action_names{
    "left",     "right", "stopDas",   "rotateCW",      "rotateCCW",   "softDrop",
    "hardDrop", "hold",  "rotate180", "startSoftDrop", "stopSoftDrop"};

constexpr std::string_view name_of(Action action) {
  return action_names[index_of(action)];
}

constexpr std::optional<Action> action_from_name(std::string_view name) {
  for (std::size_t index = 0; index < action_names.size(); ++index) {
    if (action_names[index] == name) {
      return static_cast<Action>(index);
    }
  }
  return std::nullopt;
}

enum class AttackId : std::uint32_t {};

struct ReceiveGarbage {
  AttackId attack{};
  int rows = 0;
  int hole = 0;
  std::uint32_t hole_steps = 0; ///< As in Garbage.

  friend bool operator==(const ReceiveGarbage&, const ReceiveGarbage&) = default;
};

/// Takes back pending rows of an attack that crossed one of this board's own on the way.
struct WithdrawGarbage {
  AttackId attack{};
  int rows = 0;

  friend bool operator==(const WithdrawGarbage&, const WithdrawGarbage&) = default;
};

struct Pause {};
struct Resume {};

using Input = std::variant<Action, ReceiveGarbage, WithdrawGarbage, Handling, Pause, Resume>;

} // namespace linefall
