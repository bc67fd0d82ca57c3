#include "room/reservations.hpp"

#include "wire/text.hpp"

#include <algorithm>

namespace linefall::server {

void Reservations::apply(const std::vector<std::string>& names, Roster& roster) {
  if (names.empty() && holders_.empty()) {
    return;
  }
  auto before = std::exchange(holders_, {});
  for (const std::string& name : names) {
    const std::optional<Identity>& holder = before[case_folded(name)];
    const bool keeps_it =
        holder && (holder->account || std::ranges::any_of(roster, [&](const Member& member) {
                     return member.player->identity() == holder;
                   }));
    holders_[case_folded(name)] = keeps_it ? holder : std::nullopt;
  }
  for (const Member& member : roster) {
    const Player& player = *member.player;
    const auto seat = player.kind == pb::CLIENT_KIND_VIEWER
                          ? holders_.end()
                          : holders_.find(case_folded(player.name));
    if (seat != holders_.end() && !has_seat(player.identity()) &&
        (!seat->second || (player.account && !seat->second->account))) {
      seat->second = player.identity();
    }
  }
  for (Member& member : roster) {
    member.has_reserved_seat =
        member.role != Role::spectator && has_seat(member.player->identity());
  }
}

void Reservations::identity_changed(const Identity& from, const Identity& to) {
  for (auto& [name, holder] : holders_) {
    holder = holder == from ? to : holder;
  }
}

bool Reservations::has_seat(const Identity& identity) const {
  return std::ranges::any_of(holders_, [&](const auto& seat) { return seat.second == identity; });
}

} // namespace linefall::server
