// A moment of a round as plain values: all that the play screen draws.
#pragma once

#include "engine/view.hpp"
#include "game/effects/board_effects.hpp"
#include "game/play/outlines.hpp"

namespace linefall::game {

struct SceneBoard {
  std::uint32_t id = 0;
  std::string name;
  BoardView view;
  const BoardEffects* effects = nullptr;
  int team = 0;
  int wins = 0;
  int knockouts = 0;
  int place = 0; ///< In a race.
  bool auto_mode = false;
  bool away = false;
  bool target = false;   ///< The first board attacks this one.
  bool attacker = false; ///< This one attacks the first board.
};

inline constexpr Millis flight_time = 480ms;

/// An attack on its way between two boards.
struct Flight {
  Span span;
  std::uint32_t from = 0;
  std::uint32_t to = 0;
  int rows = 0;
};

/// Words over the first board's well.
struct Overlay {
  std::string above;
  std::string headline;
  std::string below;
  Colour colour = theme::text;
  bool record = false;
  std::string advice;    ///< What to press.
  bool in_play = false;  ///< The stack beneath it is still to be played on.
  bool counting = false; ///< The headline is a number of seconds.
};

/// The two sides of a series, as they stand between rounds.
struct SeriesCard {
  struct Side {
    std::string name;
    std::string rating;
    int wins = 0;
    Colour colour = theme::text;
  };

  std::string caption;
  bool decisive = false; ///< It is match point, or the series has been won.
  bool scored = true;    ///< A single round has no score.
  std::array<Side, 2> sides;
};

/// A number beside the well.
struct SceneFigure {
  std::string_view caption;
  std::string value;
  Colour colour = theme::text;
  std::string_view short_caption; ///< For a slim column, if the caption is too long for one.
  std::string tag;                ///< Beside the value, where there is room.
  Colour tag_colour = theme::gold;
};

/// A line of the feed that tells who beat whom.
struct KnockOut {
  struct Player {
    std::string name;
    int team = 0;
    bool own = false;
  };

  Span span;
  Player out;
  std::optional<Player> by;
};

/// A line of text at the top of the first board's well.
struct SceneNote {
  std::string text;
  Colour colour = theme::text;
};

struct Scene {
  Rules rules;
  std::vector<SceneBoard> boards; ///< In the order of the layout's boards.
  std::vector<Flight> flights;
  std::optional<Overlay> overlay;
  std::string best; ///< The player's record in this mode; empty for none.
  int first_to = 1;
  bool watching = false;   ///< The first board is someone else's.
  bool alike = false;      ///< No board is the main one, and none is drawn as part of a crowd.
  bool over_video = false; ///< Anything may be behind it, so names need a ground.
  int dropped = 0;         ///< Knocked-out boards that are no longer among `boards`.
  std::span<const KnockOut> feed; ///< The latest is last.
  std::optional<SeriesCard> series;
  // Of the first board.
  std::vector<ShownOutline> outlines;
  std::vector<SceneFigure> figures; ///< In place of the mode's, the most important first.
  std::vector<SceneNote> notes;
  int ceiling = 0;       ///< A line is drawn over this many rows.
  bool void_run = false; ///< Auto mode has been on, so the game sets no record.

  /// How many boards the round began with.
  int entrants() const { return static_cast<int>(boards.size()) + dropped; }
  bool solo() const { return entrants() == 1; }
  bool crowd() const { return entrants() > 2; }
  bool race() const { return !solo() && !has_attacks(rules); }
};

} // namespace linefall::game
