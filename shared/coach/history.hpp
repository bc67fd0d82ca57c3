// One board of a replay, piece by piece: what its player saw, and what they did.
#pragma once

#include "ai/situation.hpp"
#include "coach/finesse.hpp"
#include "match/playback.hpp"

namespace linefall::coach {

/// A history ends after this many pieces.
inline constexpr std::size_t longest_history = 10'000;

struct PlayedPiece {
  GameState before;        ///< As the piece came into play, before any hold.
  ai::Situation situation; ///< What the player could see.
  ai::Move move;
  Millis locked_at{};
  Clear clear;
  int attack = 0;
  int entered = 0; ///< Rows of garbage that came in after it.
  Finesse finesse;
};

/// Garbage, timed in pieces, so that it comes at the same point however fast a board is played.
struct Arrival {
  int piece = 0;  ///< It comes when this many pieces have locked,
  int ripens = 0; ///< and can enter at a lock once this many have.
  std::variant<ReceiveGarbage, WithdrawGarbage> what;

  friend bool operator==(const Arrival&, const Arrival&) = default;
};

struct History {
  Rules rules;
  Seed seed{};
  SharedStart start;
  std::vector<PlayedPiece> pieces;
  std::vector<Arrival> garbage;
  GameState end;
  int finesse_faults = 0;
  int keys = 0;

  bool topped_out() const;
};

/// `playback` must be of `replay`. This may move it to another time, and does not move it back.
History history_of(const Replay& replay, Playback& playback, BoardId board);

} // namespace linefall::coach
