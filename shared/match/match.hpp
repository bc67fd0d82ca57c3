// Several boards with one seed, each on its own timeline, and the attacks between them.
#pragma once

#include "match/placings.hpp"
#include "match/steps.hpp"

namespace linefall {

struct Entry {
  Rules rules;
  int team = 0; ///< 0 plays alone.
  SharedStart start;
};

/// Something that happened to `board`.
struct Report {
  struct Dealt {
    Piece piece;
  };
  struct Attacked {
    BoardId target;
    int rows;
  };
  struct KnockedOut {
    std::optional<BoardId> by;
  };

  BoardId board{};
  std::variant<Event, Dealt, Delivery, Attacked, KnockedOut> what;
};

class Match {
public:
  /// The boards are idle, with their first pieces dealt.
  Match(Seed seed, std::span<const Entry> entries);

  Seed seed() const { return seed_; }
  std::span<const Board> boards() const { return boards_; }
  const Board& board(BoardId id) const { return boards_[index_of(id)]; }

  void start();
  void advance(BoardId id, Millis to);

  /// Acts at the board's present time. An Accept of anything but the next delivery does nothing.
  void apply(BoardId id, const Command& command);

  /// For a board that does not stamp its own garbage.
  void accept_all(BoardId id);

  void release_keys(BoardId id);
  void forfeit(BoardId id);
  void set_targeting(BoardId id, Targeting targeting);

  /// Does again what steps() has recorded of another match.
  void run(const Step& step);

  /// All that has been done, but for time that passed with no lock.
  const StepWriter& steps() const { return steps_; }
  /// For a match of which no replay will be made.
  void record_no_steps() { steps_.stop(); }

  std::optional<std::vector<Placing>> placings() const { return placings_of(boards_); }

  /// Everything since clear_reports().
  std::span<const Report> reports() const { return reports_; }
  void clear_reports() { reports_.clear(); }

private:
  Board& at(BoardId id) { return boards_[index_of(id)]; }

  /// Calls `move` with the board's game and a sink for its events, then refills the queue.
  template <typename Move> void play(BoardId id, const Move& move);

  void record(BoardId id, const decltype(Step::what)& what);

  void accept(BoardId id, Accept accept);
  void observe(BoardId id, const Event& event);
  void knock_out(BoardId id, Ending ending);
  void attack(BoardId from, int rows);
  int net_crossing_attacks(BoardId id, int rows);
  void deliver(BoardId to, const decltype(Delivery::what)& garbage);
  void retarget(BoardId id);

  Seed seed_;
  Draws holes_;
  Draws targets_;
  std::vector<Board> boards_;
  std::vector<BoardId> attackers_; // By AttackId.
  std::vector<Report> reports_;
  StepWriter steps_;
};

} // namespace linefall
