#include "round/seat.hpp"

#include "round/board_update.hpp"

namespace linefall::server {

void Seat::show(PlayerId target, std::span<const Event> events) const {
  if (player_->connection != nullptr) {
    player_->send(board_update({board(), player_->id, target, events}, Stack{}));
  }
}

} // namespace linefall::server
