#include "room/policy.hpp"

namespace linefall::server {
namespace {

class OpenRoomPolicy final : public RoomPolicy {
public:
  bool has_host() const override { return true; }
  bool rated() const override { return false; }
  bool fixes_entrants_at_countdown() const override { return false; }
  std::optional<Refusal> check_seat(const Player&) const override { return std::nullopt; }
  void ticket_redeemed(const Player&) override {}
  void identity_changed(const Identity&, const Identity&) override {}
  bool announces_ticket_holders() const override { return false; }
  bool gave_up_waiting(const Roster&, Millis) const override { return false; }
  void describe(pb::RoomState&) const override {}
  void describe(pb::Booking&) const override {}
};

/// Only the two players that the queue paired may sit.
class QuickMatchPolicy final : public RoomPolicy {
public:
  bool has_host() const override { return false; }
  bool rated() const override { return true; }
  bool fixes_entrants_at_countdown() const override { return true; }

  std::optional<Refusal> check_seat(const Player& player) const override {
    if (std::ranges::count(pair_, player.identity()) > 0) {
      return std::nullopt;
    }
    return Refusal{pb::ERROR_CODE_FORBIDDEN, "only its two players can sit in a quick match"};
  }

  void ticket_redeemed(const Player& player) override { pair_.push_back(player.identity()); }
  void identity_changed(const Identity& from, const Identity& to) override {
    std::ranges::replace(pair_, from, to);
  }
  bool announces_ticket_holders() const override { return true; }

  bool gave_up_waiting(const Roster& roster, Millis waited) const override {
    return waited >= arrival_limit && roster.count(Role::seated) < 2;
  }

  void describe(pb::RoomState& state) const override { state.set_quick_match(true); }
  void describe(pb::Booking& booking) const override { booking.set_quick_match(true); }

private:
  std::vector<Identity> pair_;
};

} // namespace

std::unique_ptr<RoomPolicy> policy_for(const pb::Booking& booking) {
  if (booking.quick_match()) {
    return std::make_unique<QuickMatchPolicy>();
  }
  return std::make_unique<OpenRoomPolicy>();
}

} // namespace linefall::server
