#include "room/moderation.hpp"

#include "wire/text.hpp"

namespace linefall::server {

bool Moderation::is_banned(const Player& player) const {
  return std::ranges::any_of(bans_, [&](const Ban& ban) {
    return ban.player == player.id || ban.address == player.address ||
           ban.folded_name == case_folded(player.name);
  });
}

void Moderation::ban(const Player& player, const Player& host) {
  // An address that the host shares is a LAN party's, and says nothing about who is behind it.
  const bool shared = player.address == host.address;
  bans_.push_back({.player = player.id,
                   .folded_name = case_folded(player.name),
                   .address = shared ? std::nullopt : std::optional{player.address}});
}

void Moderation::entered(Member& member) {
  member.muted = left_muted_.erase(member.player->id) > 0;
}

void Moderation::left(const Member& member) {
  if (member.muted) {
    left_muted_.insert(member.player->id);
  }
}

} // namespace linefall::server
