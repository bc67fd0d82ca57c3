// The tuner's games: two boards that lock a piece each in turn, with no clock or key presses,
// which would take longer than the thinking does.
#pragma once

#include "ai/dice.hpp"
#include "ai/search/search.hpp"

#include <deque>

namespace linefall::tuner {

struct Brain {
  const ai::Network* network = nullptr;
  ai::Stakes stakes;
  ai::Effort effort;
  ai::Goal goal = ai::Goal::attack;
};

/// One lock, as the search that chose it saw it.
struct Step {
  ai::Position position;
  ai::Outlook outlook;
  ai::Effect effect;
  ai::Worth reward = 0;
};

class Fighter {
public:
  Fighter(const Rules& rules, const Grid& grid, ai::Threat threat, std::uint64_t pieces_seed);

  ai::Rival as_rival() const { return ai::rival_of(position_.grid, position_.pending); }

  /// Before the first plan: plays by rules that have no hold.
  void give_up_hold();

  bool has_plan() const { return !plan_.empty(); }

  /// Thinks, with this many pieces of the queue in sight.
  void plan(const Brain& brain, int sight, std::optional<ai::Rival> rival);

  /// Plays the next move of the plan. Garbage that enters ends the plan.
  Step lock(const Brain& brain);

  /// Ends the plan too.
  void receive(int rows, int hole);

  int attack_percent = 100;

private:
  struct Dealt {
    Piece piece;
    ai::Bag bag_after;
  };

  void deal();
  void spend_holes(int cancelled, int entered);

  ai::Dice dice_;
  ai::Position position_;
  std::deque<Dealt> queue_;
  std::deque<int> holes_; // One for each pending row.
  ai::Situation situation_;
  std::deque<ai::Move> plan_;
};

/// Hands each the other's attack. Attacks that cross cancel.
void exchange(std::array<Fighter, 2>& fighters, const std::array<int, 2>& sent, ai::Dice& dice);

struct Tally {
  std::array<int, 2> wins{};
  std::array<std::int64_t, 2> attack{};
  std::int64_t pieces = 0; ///< Of each side.
};

/// One game to a top-out, both thinking before every move.
void duel(const Rules& rules, const std::array<Brain, 2>& brains, std::uint64_t seed, Tally& tally);

} // namespace linefall::tuner
