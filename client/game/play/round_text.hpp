// The words for how a round starts, stands and ends.
#pragma once

#include "game/play/round_display.hpp"

namespace linefall::game {

/// Such as "Sprint 20".
std::string title_of(Mode mode);

/// Of a room, such as "Sprint race". A newer server's mode may be unknown here.
std::string title_of(std::string_view mode, bool race);

/// The team's name, or the player's if they are in none.
std::string side_name(int team, const std::string& player);

/// What the rules ask of the player, in a few words.
std::string goal_of(const Rules& rules);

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
