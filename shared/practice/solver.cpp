#include "practice/solver.hpp"

#include "ai/placements.hpp"
#include "ai/play/observer.hpp"
#include "ai/search/search.hpp"
#include "language/translate.hpp"

#include <algorithm>
#include <bit>
#include <set>

namespace linefall::practice {
namespace {

/// The pieces that may be tried, over all the seeds of one deal.
constexpr int most_tries = 60'000;
constexpr int most_seeds = 2000;
constexpr int nodes_for_a_dig = 3000;
constexpr int tries_for_a_dig = 200;

using Moves = std::vector<ai::Move>;

/// The piece in play and the next `count`, though the board has not been dealt them yet.
Hand hand_to_come(const Position& position, int count) {
  Hand hand = hand_of(position.state, position.state.queue.size());
  Dealer dealer = dealer_at(position);
  while (std::ssize(hand.queue) <= count) {
    hand.queue.push_back(dealer.next());
  }
  hand.queue.resize(count + 1);
  return hand;
}

/// No piece can cross between two columns that have a block in every row, so each side of such a
/// wall needs room for whole pieces.
bool can_be_filled(const Grid& grid, int rows) {
  int empty = 0;
  for (int x = 0; x < field_width; ++x) {
    bool wall = true;
    for (int y = 0; y < rows; ++y) {
      empty += blocked(grid, {x, y}) ? 0 : 1;
      wall = wall && (blocked(grid, {x, y}) || blocked(grid, {x + 1, y}));
    }
    if (wall && empty % 4 != 0) {
      return false;
    }
  }
  return true;
}

class Solver {
public:
  explicit Solver(const Drill& drill)
      : drill_{drill}, movement_{.kicks = drill.rules.kicks,
                                 .half_turn = drill.rules.half_turn,
                                 .spins = drill.rules.spins},
        generator_{movement_} {}

  bool out_of_tries() const { return tries_ >= most_tries; }

  std::optional<Moves> solve(const Attempt& attempt, const Position& position) {
    const int spare = drill_.goal == Drill::Goal::dig ? drill_.rules.previews + 1 : 0;
    const Hand hand = hand_to_come(position, attempt.pieces_left() + spare);
    // A shape is built from its own bags. The piece after them can only go into the hold.
    last_only_held_ = drill_.goal == Drill::Goal::shape &&
                      drill_.outlines.size() % all_pieces.size() == 0 &&
                      drill_.hand.queue.empty() && !hand.hold;
    line_.clear();
    seen_.clear();
    const bool hold_free = drill_.rules.hold && !position.state.hold_used;
    const bool found = drill_.goal == Drill::Goal::dig ? dig(attempt, hand, hold_free)
                                                       : search(attempt, hand, hold_free);
    return found ? std::optional{line_} : std::nullopt;
  }

private:
  std::vector<Piece> choices(const Hand& hand, bool hold_free) const {
    std::vector<Piece> pieces;
    const std::size_t playable = hand.queue.size() - (last_only_held_ ? 1 : 0);
    if (playable > 0) {
      pieces.push_back(hand.queue[0]);
    }
    const auto other = hand.hold || playable < 2 ? hand.hold : hand.queue[1];
    if (hold_free && other && !hand.queue.empty() && (pieces.empty() || other != pieces[0])) {
      pieces.push_back(*other);
    }
    return pieces;
  }

  bool search(const Attempt& attempt, const Hand& hand, bool hold_free) {
    if (attempt.verdict() != Attempt::Verdict::open) {
      return attempt.verdict() == Attempt::Verdict::done;
    }
    if ((drill_.goal == Drill::Goal::all_clear &&
         !can_be_filled(attempt.grid(), attempt.rows_left())) ||
        !seen_.emplace(attempt.grid().rows, hand.queue.size(), hand.hold).second) {
      return false;
    }
    for (const Piece piece : choices(hand, hold_free)) {
      if (++tries_ >= most_tries) {
        return false;
      }
      Hand rest = hand;
      rest.play(piece);
      for (const ai::Move& move : ai::moves_of(attempt.grid(), piece, generator_)) {
        Attempt next = attempt;
        next.lock(move);
        line_.push_back(move);
        if (search(next, rest, drill_.rules.hold)) {
          return true;
        }
        line_.pop_back();
      }
    }
    return false;
  }

  /// The expert digs, seeing no more than the player does.
  bool dig(Attempt attempt, Hand hand, bool hold_free) {
    while (attempt.verdict() == Attempt::Verdict::open && !hand.queue.empty()) {
      tries_ += tries_for_a_dig;
      ai::Situation situation{.grid = attempt.grid(),
                              .queue = hand.queue,
                              .hold = hand.hold,
                              .hold_exists = drill_.rules.hold,
                              .hold_used = !std::exchange(hold_free, true),
                              .rules = drill_.rules,
                              .movement = movement_,
                              .goal = ai::Goal::dig,
                              .rows_to_go = attempt.rows_left()};
      situation.queue.resize(std::min<std::size_t>(hand.queue.size(), drill_.rules.previews + 1));
      const ai::Advice advice = ai::search(situation, {.budget = {nodes_for_a_dig}});
      if (advice.moves.empty()) {
        return false;
      }
      line_.push_back(advice.moves[0]);
      hand.play(line_.back().placement.piece);
      attempt.lock(line_.back());
    }
    return attempt.verdict() == Attempt::Verdict::done;
  }

  const Drill& drill_;
  ai::Movement movement_;
  ai::Generator generator_;
  bool last_only_held_ = false;
  int tries_ = 0;
  Moves line_;
  std::set<std::tuple<decltype(Grid::rows), std::size_t, std::optional<Piece>>> seen_;
};

} // namespace

Result<Deal> deal(const Drill& drill, Seed seed) {
  Solver solver{drill};
  for (int tried = 0; tried < most_seeds && !solver.out_of_tries(); ++tried) {
    Position position = fresh_position(drill.rules, Seed{static_cast<std::uint64_t>(seed) + tried},
                                       drill.stack, drill.hand);
    if (auto solution = solver.solve(Attempt{drill, position.state.stack.grid()}, position)) {
      return Deal{std::move(position), std::move(*solution)};
    }
  }
  return Problem{std::string{tr("no pieces were found with which this drill can be done")}};
}

std::optional<Moves> solve(const Drill& drill, const Attempt& attempt, const Position& position) {
  return Solver{drill}.solve(attempt, position);
}

} // namespace linefall::practice
