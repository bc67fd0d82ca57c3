// The card that shows a series between its rounds: both names and ratings, and the score.
#pragma once

#include "game/play/scene.hpp"
#include "game/ui/ui.hpp"
#include "session/session.hpp"

namespace linefall::game {

/// A room whose series is longer than one round.
bool plays_series(const pb::RoomSettings& settings);

/// Nothing unless the session's round has two sides, and is of a series or a quick match. `first`
/// is a board of the side that goes on the left.
std::optional<SeriesCard> series_card_of(const client::Session& session, PlayerId first);

/// Before scaling.
inline constexpr float series_card_height = 104;

void draw_series_card(Ui& ui, const Rect& rect, const SeriesCard& series);

} // namespace linefall::game
