// A standing room: only its owners and the moderators can be its host, and what they set is kept.
#pragma once

#include "room/policy.hpp"
#include "store/standing_rooms.hpp"

namespace linefall::server {

/// What is wrong with its name, its settings or its owners.
std::optional<Problem> check_standing_room(const StandingRoom& room);

class StandingPolicy final : public RoomPolicy {
public:
  using Save = std::function<void(const pb::RoomSettings&)>;

  StandingPolicy(const StandingRoom& room, Save save);

  bool may_host(const Player& player) const override;
  void host_changed_settings(const Settings& settings) override;
  void describe(pb::RoomState& state) const override { state.set_standing(true); }
  void describe_in_list(pb::RoomSummary& summary) const override { summary.set_standing(true); }

  /// Of the stored room that it was made from.
  std::int64_t edition() const { return edition_; }

private:
  std::vector<AccountId> owners_;
  std::int64_t edition_;
  Save save_;
};

} // namespace linefall::server
