// A room's chat: what has been said, and the field in which to say more.
#pragma once

#include "game/state/server_connection.hpp"
#include "game/ui/widgets.hpp"

namespace linefall::game {

/// For the player's name in the chat, and their dot in the list of members.
Colour colour_for_player(std::uint32_t id);

class ChatPanel {
public:
  /// The lines over the field.
  void draw(Ui& ui, Rect area, ServerConnection& connection);

  /// The wheel and a finger scroll them.
  void draw_lines(Ui& ui, const Rect& rect, const ServerConnection& connection);

private:
  float scroll_ = 0; // Pixels back from the latest line.
};

} // namespace linefall::game
