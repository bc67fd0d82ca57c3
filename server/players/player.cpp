#include "players/player.hpp"

namespace linefall::server {

Packet Player::with_own_id(const Packet& packet) const {
  const auto own = [&](std::uint32_t other) {
    return PlayerId{other} == board_alias ? to_wire(id) : other;
  };
  pb::ServerMessage message = packet.message();
  if (message.has_round_started()) {
    for (pb::Entrant& entrant : *message.mutable_round_started()->mutable_entrants()) {
      entrant.set_player_id(own(entrant.player_id()));
    }
  } else if (message.has_round_ended()) {
    for (pb::Standing& standing : *message.mutable_round_ended()->mutable_standings()) {
      standing.set_player_id(own(standing.player_id()));
    }
  } else if (message.has_board_update()) {
    pb::BoardUpdate& update = *message.mutable_board_update();
    update.set_player_id(own(update.player_id()));
    update.set_target_id(own(update.target_id()));
  } else if (message.has_attack_sent()) {
    pb::AttackSent& attack = *message.mutable_attack_sent();
    attack.set_from_id(own(attack.from_id()));
    attack.set_to_id(own(attack.to_id()));
  } else if (message.has_knocked_out()) {
    pb::KnockedOut& knock_out = *message.mutable_knocked_out();
    knock_out.set_player_id(own(knock_out.player_id()));
    knock_out.set_by_id(own(knock_out.by_id()));
  }
  return Packet{message};
}

} // namespace linefall::server
