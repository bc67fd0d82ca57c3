#include "session/rejoin_plan.hpp"

#include "wire/text.hpp"

#include <utility>

namespace linefall::client {

bool RejoinPlan::note(const pb::ClientMessage& request) {
  if (request.configure().has_password()) {
    new_password_ = request.configure().password();
  }
  if (request.has_leave()) {
    *this = {};
    leaving_ = true;
  }
  if (!request.has_join() && !request.has_quick_match()) {
    return false;
  }
  asked_ = request;
  wants_set_ = request.quick_match().ranked_set();
  returning_ = leaving_ = false;
  new_password_.reset();
  return true;
}

void RejoinPlan::follow(const pb::Redirect& redirect) {
  // A request that crossed the redirect on the way is the player's later word.
  const std::string_view room = asked_ ? trimmed(asked_->join().room()) : "";
  const bool answers =
      asked_ &&
      (redirect.has_join() ? asked_->has_join() && (room.empty() || room == redirect.join().room())
                           : asked_->has_quick_match());
  if (redirect.request_case() == pb::Redirect::REQUEST_NOT_SET || leaving_ ||
      (asked_ && !answers)) {
    return;
  }
  returning_ = returning_ || !asked_;
  if (redirect.has_join()) {
    pb::Join& join = *asked_.emplace().mutable_join() = redirect.join();
    if (!answers && back_) { // The ticket opens the room, but only this once.
      join.set_password(back_->join().password());
    }
  } else {
    *asked_.emplace().mutable_quick_match() = redirect.quick_match();
  }
}

void RejoinPlan::plan_return(bool voided_quick_match) {
  if (asked_ || leaving_) {
    return;
  }
  asked_ = back_;
  returning_ = true;
  if (voided_quick_match) {
    asked_.emplace().mutable_quick_match()->set_ranked_set(wants_set_);
  }
}

void RejoinPlan::queued() {
  if (asked_ && asked_->has_quick_match()) {
    asked_.reset();
  }
  back_.emplace().mutable_quick_match()->set_ranked_set(wants_set_);
}

void RejoinPlan::arrived(const pb::RoomState& room, bool entered, const pb::Member* self) {
  if (asked_ && asked_->has_join() &&
      (entered || case_folded(trimmed(asked_->join().room())) == case_folded(room.name()))) {
    back_ = std::exchange(asked_, std::nullopt);
  }
  // A quick match's room is gone with its players. Only someone who watches could want it back.
  if (back_ && (back_->has_quick_match() || (room.quick_match() && !back_->join().spectate()))) {
    back_.reset();
  }
  if (!back_) {
    return;
  }
  // Whoever is back first founds the room again, so it must be as it is now, and no less private.
  pb::Join& join = *back_->mutable_join();
  if (join.settings().has_password()) {
    join.set_password(join.settings().password());
  }
  if (new_password_) {
    join.set_password(*new_password_);
  }
  join.set_room(room.name());
  join.clear_ticket();
  *join.mutable_settings() = room.settings();
  if (room.has_password()) {
    join.mutable_settings()->set_unlisted(room.settings().unlisted() || join.password().empty());
  } else {
    join.clear_password();
  }
  if (self != nullptr) {
    join.set_spectate(self->role() == pb::ROLE_SPECTATOR);
  }
}

} // namespace linefall::client
