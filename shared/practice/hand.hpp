// The pieces that a player has to play with, and the two ways in which people write them.
#pragma once

#include "engine/state.hpp"
#include "wire/result.hpp"

#include <string>
#include <vector>

namespace linefall::practice {

struct Hand {
  std::vector<Piece> queue; ///< The piece in play comes first.
  std::optional<Piece> hold;

  /// Plays a piece, with a hold if need be. False, with nothing changed, if it is not to be had.
  bool play(Piece piece);

  friend bool operator==(const Hand&, const Hand&) = default;
};

/// The piece in play, and at most this many that follow it.
Hand hand_of(const GameState& state, std::size_t previews);

/// Letters in any case, such as "TIO", or "[L]TIO" with a held piece. Spaces and commas are
/// skipped.
Result<Hand> parse_hand(std::string_view text);
std::string text_of(const Hand& hand);

/// A fumen's comment that deals pieces, such as "#Q=[L](T)IO". Nothing for any other comment.
std::optional<Hand> hand_in_quiz(std::string_view comment);
std::string quiz_of(const Hand& hand);
/// What the next page's comment is once `piece` has locked. Only a quiz changes.
std::string comment_after(std::string_view comment, std::optional<Piece> piece);

} // namespace linefall::practice
