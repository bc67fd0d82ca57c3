#include "lobby/devices.hpp"

#include "room/room.hpp"
#include "wire/text.hpp"

namespace linefall::server {

Player* other_playing_device(const PlayerList& players, const Player& player, AccountId account) {
  for (Player* other : players.signed_in_to(account)) {
    const bool wants_seat =
        other->room != nullptr && other->room->roster().find(other->id)->role != Role::spectator;
    if (other != &player && (wants_seat || other->queued_since)) {
      return other;
    }
  }
  return nullptr;
}

std::optional<Refusal> move_play_here(const PlayerList& players, Player& player,
                                      const pb::ClientMessage& request, Millis now) {
  const bool asks_to_play = request.has_quick_match() ||
                            (request.has_sit() && player.room != nullptr) ||
                            (request.has_join() && !request.join().spectate());
  if (!asks_to_play || !player.account || player.kind == pb::CLIENT_KIND_VIEWER) {
    return std::nullopt;
  }
  Player* other = other_playing_device(players, player, player.account->id);
  Room* room = other != nullptr ? other->room : nullptr;
  if (room != nullptr) {
    if (request.has_join() &&
        case_folded(trimmed(request.join().room())) == case_folded(room->name())) {
      return std::nullopt; // It watches, and can ask for the seat with Sit.
    }
    if (room->cycle().round_of(*other) != nullptr ||
        (room->policy().rated() == Rated::each_series && room->scoreboard().in_progress())) {
      return wrong_state(sentence("playing_on_other_device"));
    }
    room->leave(*other);
  }
  if (other != nullptr) {
    other->queued_since.reset();
    other->left_because = sentence("moved_to_other_device");
    other->say_left();
  }
  player.chosen_at = now;
  return std::nullopt;
}

} // namespace linefall::server
