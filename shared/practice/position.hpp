// A board that can be played on from, and the places that one comes from.
#pragma once

#include "coach/history.hpp"
#include "practice/fumen.hpp"
#include "practice/hand.hpp"

namespace linefall::practice {

/// What is still to come on a board. Its positions share one.
struct Source {
  Rules rules;
  Seed seed{};
  std::vector<Piece> first_pieces; ///< The seed's follow these.
  std::vector<coach::Arrival> garbage;

  friend bool operator==(const Source&, const Source&) = default;
};

struct Position {
  std::shared_ptr<const Source> source;
  GameState state;
  int dealt = 0; ///< The pieces that it has had from the source.
  /// It was set up and not played to, so starting again comes back here.
  bool opening = false;
};

/// Its next piece is the first that the position has not had yet.
Dealer dealer_at(const Position& position);

/// The rules' starting garbage goes under `stack`, whose full rows are cleared.
Position fresh_position(const Rules& rules, Seed seed, Stack stack = {}, const Hand& hand = {});

/// As a piece of a replay came into play, with the same pieces and garbage to come.
Position position_at(const coach::History& history, std::size_t piece);

/// The pieces are those of the page's quiz, or else of this page and the ones after it.
Position position_at(std::span<const FumenPage> pages, std::size_t page, Rules rules, Seed seed);

/// The stack, with the pieces that the player can see as a quiz.
FumenPage page_of(const GameState& state, const Rules& rules);

/// A page for each piece, or just one if no piece was played.
std::vector<FumenPage> pages_of(const coach::History& history);

} // namespace linefall::practice
