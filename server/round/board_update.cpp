#include "round/board_update.hpp"

#include "wire/board_wire.hpp"
#include "wire/fields.hpp"

namespace linefall::server {

Packet board_update(const BoardSample& sample, const Stack& known) {
  // This is the server's commonest message, and on the stack it needs no allocations.
  alignas(std::max_align_t) std::array<char, 4096> space;
  google::protobuf::Arena arena{space.data(), space.size()};
  pb::ServerMessage& message = *pb::ServerMessage::default_instance().New(&arena);
  pb::BoardUpdate& update = *message.mutable_board_update();
  update.set_player_id(to_wire(sample.player));
  update.set_target_id(to_wire(sample.target));
  for (const Event& event : sample.events) {
    write(event, *update.add_events());
  }
  // Viewers pace their playback by this, so it is when the board came to look this way.
  BoardView view = view_of(sample.board.game);
  view.time = sample.board.changed_at;
  write(view, known, *update.mutable_snapshot());
  return Packet{message};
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
