// A board to practise on: a game that can be undone, edited and played without gravity. Its clock
// stands still after each such step, until the next key.
#pragma once

#include "practice/position.hpp"

namespace linefall::practice {

/// Garbage that keeps coming.
struct Feed {
  static constexpr int most_rows = 12;
  static constexpr int longest_gap = 30;

  int rows = 0;
  int every = 7; ///< Pieces.

  friend bool operator==(const Feed&, const Feed&) = default;
};

/// All that a Board remembers.
struct Session {
  struct Undone {
    Position start;
    Position now;
    bool same_piece = false; ///< Only a hold was undone.
  };

  std::vector<Position> past;
  Position start; ///< As the piece in play appeared.
  Position now;
  std::vector<Undone> undone;
  bool gravity = false;
  Feed feed;
};

class Board {
public:
  explicit Board(const Position& position, bool gravity = false);
  explicit Board(Session session);

  const Session& session() const { return session_; }
  /// Its rules differ from rules() in what it takes to turn gravity off.
  const Game& game() const { return game_; }
  const GameState& state() const { return game_.state(); }
  const Rules& rules() const { return session_.now.source->rules; }
  /// Counts the changes that are worth saving, or that make a hint stale.
  int revision() const { return revision_; }

  void act(Action action, EventSink sink = {});
  void pass(Millis time, EventSink sink = {});
  /// Stops the clock until the next key.
  void rest() { awake_ = false; }
  void set_handling(const Handling& handling) { handling_ = handling; }
  void set_gravity(bool gravity);
  void set_feed(const Feed& feed);

  /// Takes back a hold, a piece or an edit. False if there is none.
  bool undo();
  bool redo();

  // Edits. Each can be undone.
  void open(Position position);
  /// From the latest edit, with the same pieces.
  void start_again();
  /// From the latest edit, with other pieces.
  void deal_anew(Seed seed);
  void set_hand(const Hand& hand);
  /// The position stays, unless the new rules deal pieces or garbage in another way.
  void set_rules(const Rules& rules);
  /// False for a cell outside the well, and for the last gap of a row. Cells of `same_stroke` are
  /// undone together with the one before.
  bool paint(Cell cell, Tile tile, bool same_stroke = false);

  /// What the player can see, for a hint. A piece must be in play.
  ai::Situation situation() const;

private:
  void load();
  void wake();
  void set_state(const GameState& state);
  void top_up(EventSink sink);
  void after_change(EventSink sink);
  void bring_garbage(int since_piece);
  int ripening_of(AttackId attack) const;
  void begin(Position position);
  const Position& opening() const;

  Session session_;
  Game game_;
  Dealer dealer_;
  Handling handling_;
  bool awake_ = false;
  Millis idle_{};
  int revision_ = 0;
};

} // namespace linefall::practice
