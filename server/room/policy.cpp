#include "room/policy.hpp"

namespace linefall::server {
namespace {

/// Only the two players that the queue paired may sit.
class QuickMatchPolicy final : public RoomPolicy {
public:
  explicit QuickMatchPolicy(bool ranked_set) : ranked_set_{ranked_set} {}

  bool may_host(const Player& /*player*/) const override { return false; }
  Rated rated() const override { return ranked_set_ ? Rated::each_series : Rated::each_round; }
  bool is_for_one_pair() const override { return true; }
  bool fixes_entrants_at_countdown() const override { return true; }

  std::optional<Refusal> check_seat(const Player& player) const override {
    if (std::ranges::count(pair_, player.identity()) > 0) {
      return std::nullopt;
    }
    return forbidden(sentence("seats_for_quick_match"));
  }

  void ticket_redeemed(const Player& player) override { pair_.push_back(player.identity()); }
  void identity_changed(const Identity& from, const Identity& to) override {
    std::ranges::replace(pair_, from, to);
  }
  bool announces_ticket_holders() const override { return true; }

  bool gave_up_waiting(const Roster& roster, Millis waited) const override {
    return waited >= arrival_limit && roster.count(Role::seated) < 2;
  }

  void describe(pb::RoomState& state) const override {
    state.set_quick_match(true);
    state.set_ranked_set(ranked_set_);
  }
  void describe_in_booking(pb::Booking& booking) const override {
    booking.set_quick_match(true);
    booking.set_ranked_set(ranked_set_);
  }

private:
  bool ranked_set_;
  std::vector<Identity> pair_;
};

} // namespace

std::unique_ptr<RoomPolicy> policy_for(const pb::Booking& booking) {
  if (booking.quick_match()) {
    return std::make_unique<QuickMatchPolicy>(booking.ranked_set());
  }
  return std::make_unique<RoomPolicy>();
}

} // namespace linefall::server
