// The words for how a round starts, stands and ends.
#pragma once

#include "game/play/round_display.hpp"

namespace linefall::game {

/// What a mode asks of the player, in a few words.
std::string_view goal_of(Mode mode);

/// The piece that stands for a mode in lists.
Piece emblem_of(Mode mode);

/// How a solo game ended.
Overlay solo_result_overlay(const Rules& rules, const Stats& stats, Millis time);

/// A result as this player should hear it.
Overlay result_overlay(const pb::RoundEnded& result, const Rules& rules, PlayerId self);

/// What lies over the followed board now, if anything.
std::optional<Overlay> overlay_for(const client::Session& session, const RoundDisplay& display,
                                   const SceneBoard& followed, Millis now);

} // namespace linefall::game
