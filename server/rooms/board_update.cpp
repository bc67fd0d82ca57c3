#include "rooms/board_update.hpp"

#include "wire/board_wire.hpp"
#include "wire/fields.hpp"

namespace linefall::server {

pb::ServerMessage board_update(const Sighting& sighting, const Stack& known) {
  pb::ServerMessage message;
  pb::BoardUpdate& update = *message.mutable_board_update();
  update.set_player_id(to_wire(sighting.player));
  update.set_target_id(to_wire(sighting.target));
  for (const Event& event : sighting.events) {
    write(event, *update.add_events());
  }
  // Viewers pace their playback by this, so it is when the board came to look this way.
  BoardView view = view_of(sighting.board.game);
  view.time = sighting.board.changed_at;
  write(view, known, *update.mutable_snapshot());
  return message;
}

pb::ServerMessage made_whole(pb::ServerMessage update, const Stack& stack) {
  update.mutable_board_update()->clear_events();
  pb::Snapshot& snapshot = *update.mutable_board_update()->mutable_snapshot();
  snapshot.clear_rows();
  snapshot.set_kept_rows(0);
  write(stack, 0, *snapshot.mutable_rows());
  return update;
}

} // namespace linefall::server
