// A beam search, one piece at a time: it keeps the best lines of play, and extends as many of them
// as its share of the budget pays for.
#pragma once

#include "ai/search/meter.hpp"
#include "ai/search/values.hpp"

namespace linefall::ai {

/// The end of a line of play. Its position is only worked out again if the line is extended.
struct Tip {
  Worth score = 0;
  std::uint32_t parent = 0;
  std::uint16_t opening = 0; ///< Which of the first moves the line starts with.
  bool ended = false;        ///< By a top-out or the goal.

  // The last move, packed.
  Piece piece = Piece::i;
  Orientation orientation = Orientation::north;
  Spin spin = Spin::none;
  std::int8_t x = 0;
  std::int8_t y = 0;

  Move move() const { return {{piece, orientation, {x, y}}, spin}; }
};

/// One piece of the queue, with what is known when its turn comes.
struct Ply {
  int depth = 0;
  Piece piece = Piece::i;
  Outlook outlook; ///< After it.
};

class Beam {
public:
  /// With an empty hold, the piece in play is the reserve, and the plies start at the one after.
  Beam(const Situation& situation, const Values& values, Meter& meter);

  bool starts_with_reserve_in_play() const { return reserve_in_play_; }

  /// Every first move, best first; or else the `only` one.
  std::vector<Tip> open(const Ply& ply, const std::optional<Move>& only);

  /// The best continuations of `tips`, best first. It spends one of `shares` of what is left.
  std::vector<Tip> extend(std::span<const Tip> tips, const Ply& ply, int shares);

  /// Adds to the score of every line that starts with a first move, as open() listed them.
  void favour(std::uint16_t opening, Worth bonus) { bonuses_[opening] = bonus; }

  std::vector<Move> line_to(const Tip& tip) const;

private:
  struct Node {
    Position position;
    Tip tip;
    Ply ply; // The one that extends it.
    Worth earned = 0;
    int sent = 0;
    int lines = 0;
  };

  Worth discounted(Worth worth, int depth) const;
  Node node_at(const Tip& tip, const Ply& ply) const;
  bool is_new(const Position& position);
  void branch(std::uint32_t parent);
  void try_first_moves();
  void try_moves(std::uint32_t parent, const Lock& lock);
  void try_move(std::uint32_t parent, const Lock& lock, const Move& move);
  void keep_best(std::size_t count);

  const Situation& situation_;
  const Values& values_;
  Meter& meter_;
  Generator generator_;
  bool reserve_in_play_;
  Landings landings_;
  std::vector<Node> nodes_;
  std::vector<Worth> bonuses_;
  std::vector<int> discounts_;

  // For the ply in progress.
  std::vector<Tip> found_;
  std::size_t width_ = 0;
  Worth cutoff_ = 0;
  std::vector<std::uint64_t> seen_;
};

} // namespace linefall::ai
