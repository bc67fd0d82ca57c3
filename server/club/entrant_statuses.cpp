#include "club/entrant_statuses.hpp"

#include "room/room.hpp"

namespace linefall::server {

void EntrantStatuses::replace(std::int64_t id, const LiveTournament& tournament) {
  auto before = std::exchange(statuses_[id], tournament.statuses);
  for (const auto& [account, status] : tournament.statuses) {
    if (const auto old = before.extract(account);
        !old || old.mapped().SerializeAsString() != status.SerializeAsString()) {
      send(account, status);
    }
  }
  for (auto& [account, status] : before) { // They have withdrawn, or were left out at the start.
    status.set_done(true);
    status.clear_room();
    send(account, status);
  }
  if (tournament.over) {
    statuses_.erase(id);
  }
}

void EntrantStatuses::tell(AccountId account) const {
  for (const auto& [id, all] : statuses_) {
    if (const auto own = all.find(account); own != all.end()) {
      send(account, own->second);
    }
  }
}

void EntrantStatuses::tick() {
  const auto before = std::exchange(playing_devices_, {});
  for (const auto& [id, all] : statuses_) {
    for (const auto& [account, status] : all) {
      if (const Player* device =
              status.room().empty() ? nullptr : playing_device(account, status.room())) {
        playing_devices_.emplace(account, device->id);
      }
    }
  }
  for (const auto& [account, device] : playing_devices_) {
    if (const auto old = before.find(account); old != before.end() && old->second != device) {
      tell(account);
    }
  }
}

void EntrantStatuses::complete(const Player& device, pb::TournamentStatus& status) const {
  if (!device.account) {
    return;
  }
  if (const auto all = statuses_.find(status.id());
      all != statuses_.end() && all->second.contains(device.account->id)) {
    status = all->second.at(device.account->id);
  }
  status.set_elsewhere(playing_device(device.account->id, status.room()) != &device);
}

const Player* EntrantStatuses::playing_device(AccountId account, const std::string& room) const {
  const auto claim_to_play = [&](const Player* each) {
    const bool seated = each->room != nullptr && each->room->name() == room &&
                        each->room->roster().find(each->id)->role == Role::seated;
    const bool can_play = each->wants_tournaments && each->kind != pb::CLIENT_KIND_VIEWER;
    return std::tuple{can_play, seated, each->connection != nullptr, each->chosen_at, each->id};
  };
  const std::vector<Player*> devices = players_.signed_in_to(account);
  return devices.empty() ? nullptr : std::ranges::max(devices, {}, claim_to_play);
}

void EntrantStatuses::send(AccountId account, const pb::TournamentStatus& status) const {
  for (const Player* device : players_.signed_in_to(account)) {
    if (device->wants_tournaments) {
      pb::ServerMessage message;
      *message.mutable_tournament_status() = status;
      message.mutable_tournament_status()->set_elsewhere(playing_device(account, status.room()) !=
                                                         device);
      device->send(message);
    }
  }
}

} // namespace linefall::server
