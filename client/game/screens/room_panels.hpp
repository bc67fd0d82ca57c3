// The two lists of the room screen: who is there, and what they have said.
#pragma once

#include "game/state/server_connection.hpp"
#include "game/ui/page.hpp"

namespace linefall::game {

/// Returns the member who was chosen, if any.
std::optional<PlayerId> draw_members(Ui& ui, List& list, const client::Session& session);

/// The latest lines that fit, but for `skipped` at the end.
void draw_chat(Ui& ui, const Rect& rect, const ServerConnection& connection, std::size_t skipped);

} // namespace linefall::game
