#include "wire/room_change.hpp"

#include <unordered_map>

namespace linefall {
namespace {

using MembersById = std::unordered_map<std::uint32_t, const pb::Member*>;

void index_members(const auto& members, MembersById& index) {
  for (const pb::Member& member : members) {
    index[member.player_id()] = &member;
  }
}

std::vector<std::uint32_t> member_order(const pb::RoomState& state) {
  std::vector<std::uint32_t> ids;
  ids.reserve(state.members_size());
  for (const pb::Member& member : state.members()) {
    ids.push_back(member.player_id());
  }
  return ids;
}

pb::RoomState without_members(pb::RoomState state) {
  state.clear_members();
  return state;
}

} // namespace

std::optional<pb::RoomChange> change_between(const pb::RoomState& before,
                                             const pb::RoomState& after) {
  pb::RoomChange change;
  if (pb::RoomState room = without_members(after);
      room.SerializeAsString() != without_members(before).SerializeAsString()) {
    *change.mutable_room() = std::move(room);
  }
  MembersById known;
  index_members(before.members(), known);
  for (const pb::Member& member : after.members()) {
    const pb::Member* old = known[member.player_id()];
    if (old == nullptr || old->SerializeAsString() != member.SerializeAsString()) {
      *change.add_members() = member;
    }
  }
  if (const auto order = member_order(after); order != member_order(before)) {
    change.mutable_order()->Add(order.begin(), order.end());
  }
  return change.ByteSizeLong() > 0 ? std::optional{std::move(change)} : std::nullopt;
}

pb::RoomState with_change(const pb::RoomState& before, const pb::RoomChange& change,
                          std::uint32_t own_id) {
  MembersById known;
  index_members(before.members(), known);
  index_members(change.members(), known);
  std::vector<std::uint32_t> order = member_order(before);
  if (!change.order().empty()) {
    order.assign(change.order().begin(), change.order().end());
  }
  order.push_back(own_id);

  pb::RoomState after = without_members(change.has_room() ? change.room() : before);
  for (const std::uint32_t id : order) {
    if (const pb::Member* member = std::exchange(known[id], nullptr)) {
      *after.add_members() = *member;
    }
  }
  return after;
}

} // namespace linefall
