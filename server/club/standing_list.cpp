#include "club/standing_list.hpp"

#include "room/host_requests.hpp"
#include "wire/text.hpp"

namespace linefall::server {

void StandingList::replace(const std::vector<StandingRoom>& stored) {
  auto before = std::exchange(entries_, {});
  for (const StandingRoom& room : stored) {
    // A newer node may have stored rules that this one does not know.
    if (const auto settings = changed({}, room.settings)) {
      const std::string key = case_folded(room.name);
      update_open_room(key, entries_[key] = {room, *settings});
      before.erase(key);
    }
  }
  for (const auto& ended : before) {
    if (Room* room = rooms_.find(ended.first);
        room != nullptr && dynamic_cast<StandingPolicy*>(&room->policy()) != nullptr) {
      room->set_policy(std::make_shared<RoomPolicy>());
    }
  }
}

void StandingList::update_open_room(const std::string& folded_name, const Entry& entry) {
  Room* room = rooms_.find(folded_name);
  if (room == nullptr) {
    return;
  }
  const auto* policy = dynamic_cast<StandingPolicy*>(&room->policy());
  if (policy != nullptr && policy->edition() == entry.stored.edition) {
    return;
  }
  if (room->settings().solo() || room->policy().is_for_one_pair()) {
    return rooms_.close(folded_name, sentence("room_now_standing"));
  }
  room->set_policy(policy_of(entry.stored));
  apply_settings(*room, entry.settings);
}

std::shared_ptr<StandingPolicy> StandingList::policy_of(const StandingRoom& room) {
  return std::make_shared<StandingPolicy>(
      room, [this, name = room.name](const pb::RoomSettings& settings) {
        store_.write_unawaited([name, settings](Database& database) {
          standing_rooms::save_settings(database, name, settings);
        });
      });
}

RoomSpec StandingList::plan_of(const std::string& folded_name, const pb::Booking& booking) {
  const Entry& entry = entries_.at(folded_name);
  return {.name = entry.stored.name,
          .settings = entry.settings,
          .booking = booking,
          .policy = policy_of(entry.stored)};
}

std::vector<pb::RoomSummary> StandingList::summaries() const {
  std::vector<pb::RoomSummary> list;
  for (const auto& [key, entry] : entries_) {
    if (entry.settings.unlisted || !entry.settings.password.empty()) {
      continue;
    }
    pb::RoomSummary& summary = list.emplace_back();
    summary.set_name(entry.stored.name);
    summary.set_mode(std::string{name_of(entry.settings.rules.mode)});
    summary.set_race(entry.settings.race);
    summary.set_phase(pb::ROOM_PHASE_WAITING);
    summary.set_seats(entry.settings.seats);
    summary.set_standing(true);
  }
  return list;
}

} // namespace linefall::server
