// What a server says that it has kept of a round: the rating, the rank, or why neither.
#pragma once

#include "game/ui/ui.hpp"
#include "wire/protocol.hpp"

namespace linefall::game {

/// "Rating 1662 (+162)"
std::string rating_text(const pb::Saved& saved);

/// Until the server has said, it shows that the result is on its way.
void draw_saved_status(Ui& ui, const Rect& rect, const std::optional<pb::Saved>& saved);

/// Such as "1523", or "1523?" while it is provisional.
std::string rating_figure(double rating, bool provisional);

} // namespace linefall::game
