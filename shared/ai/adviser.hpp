// Where a driver gets its moves from: the expert on this thread or on another, or someone else's
// program.
#pragma once

#include "ai/players.hpp"
#include "ai/situation.hpp"
#include "engine/stack.hpp"

#include <functional>
#include <memory>

namespace linefall::ai {

class Adviser {
public:
  virtual ~Adviser() = default;

  /// Takes the place of any question that is still open. `stack` has the grid's colours.
  virtual void ask(const Situation& situation, const Stack& stack) = 0;

  /// Once for each question, when it is ready.
  virtual std::optional<Advice> answer() = 0;

  /// Whether it is any use to ask again about a piece that has moved, or garbage that has come.
  virtual bool reconsiders() const { return true; }
};

/// Makes the adviser of a driver. An empty one stands for adviser_on_the_spot.
using Advisers = std::function<std::shared_ptr<Adviser>(const AutoPlayer&)>;

/// The expert, thinking within ask(): for tests, and for games with no real clock.
std::shared_ptr<Adviser> adviser_on_the_spot(const AutoPlayer& auto_player);

/// Experts that share at most `threads` threads, which start when they are first needed. When
/// questions queue up, each gets less thought, so that no bot has to wait long.
Advisers advisers_in_the_background(int threads);

/// One thread for each core but one. The threads end with the last copy of the result and of its
/// advisers, so keep none in a static: the tables that a search reads may be destroyed first.
Advisers advisers_in_the_background();

} // namespace linefall::ai
