// What a predicting seat and its server tell each other about one board, as plain values.
#pragma once

#include "engine/game.hpp"

#include <vector>

namespace linefall {

/// Garbage on its way to a board. It takes effect when the board accepts it.
struct Delivery {
  std::uint32_t number = 0;
  std::variant<ReceiveGarbage, WithdrawGarbage> what;

  Input input() const {
    return std::visit([](const auto& garbage) { return Input{garbage}; }, what);
  }
};

struct Accept {
  std::uint32_t delivery = 0;
};

/// The inputs that a seat chooses. It can name garbage, but never describe it.
using Command = std::variant<Action, Accept, Handling, Pause, Resume>;

struct Stamped {
  Millis at{};
  Command command;
};

/// Which of the server's snapshots a client is building on. A new epoch voids the inputs that the
/// server has not run; a new revision keeps them.
struct Basis {
  std::uint32_t epoch = 0;
  std::uint32_t revision = 0;

  friend bool operator==(const Basis&, const Basis&) = default;
};

struct Batch {
  Basis basis;
  std::vector<Stamped> inputs;
  Millis reached{};
  std::optional<std::uint32_t> hash;
};

struct Sync {
  Basis basis;
  std::uint32_t inputs_applied = 0;
  Rules rules;
  GameState state;
  std::vector<Delivery> deliveries;
};

} // namespace linefall
