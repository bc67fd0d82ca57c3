// The room screen's list of who is there.
#pragma once

#include "game/state/server_connection.hpp"
#include "game/ui/page.hpp"

namespace linefall::game {

/// Returns the member who was chosen, if any.
std::optional<PlayerId> draw_members(Ui& ui, List& list, const client::Session& session);

} // namespace linefall::game
