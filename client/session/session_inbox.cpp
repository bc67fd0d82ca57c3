// What a Session does with each message from the server.
#include "session/session.hpp"
#include "wire/rules_wire.hpp"
#include "wire/text.hpp"

namespace linefall::client {
namespace {

constexpr int max_redirects = 4;

} // namespace

std::optional<Problem> Session::handle(const pb::ServerMessage& message, Millis now) {
  switch (message.message_case()) {
  case pb::ServerMessage::kWelcome:
    handle(message.welcome(), now);
    break;
  case pb::ServerMessage::kPing:
    handle(message.ping(), now);
    break;
  case pb::ServerMessage::kError:
    handle(message.error());
    break;
  case pb::ServerMessage::kRoomState:
    handle(message.room_state());
    break;
  case pb::ServerMessage::kRoomList:
    notices_.emplace_back(message.room_list());
    break;
  case pb::ServerMessage::kLeft:
    if (room_) { // It is said again after a reconnection.
      notices_.emplace_back(message.left());
    }
    forget_room();
    return_join_.reset();
    break;
  case pb::ServerMessage::kChat:
    if (!ignores(PlayerId{message.chat().player_id()})) {
      notices_.emplace_back(message.chat());
    }
    break;
  case pb::ServerMessage::kRedirect:
    return handle(message.redirect());
  case pb::ServerMessage::kRoundStarted:
    return handle(message.round_started());
  default:
    return handle_in_round(message, now);
  }
  return std::nullopt;
}

void Session::handle(const pb::Welcome& welcome, Millis now) {
  if (!welcome.resumed()) {
    clock_ = {};
    forget_room();
    ignored_.clear();
    if (!asked_join_) {
      asked_join_ = return_join_;
    }
  }
  round_has_gap_ = true;
  clock_.observe(Millis{welcome.server_time()}, now);
  welcome_ = welcome;
  dialer_.welcomed();
  if (asked_join_) {
    send(*asked_join_);
  }
  for (const pb::ClientMessage& message : std::exchange(unsent_, {})) {
    send(message);
  }
}

void Session::handle(const pb::Ping& ping, Millis now) {
  clock_.observe(Millis{ping.server_time()}, now);
  ping_ = Millis{ping.round_trip()};
  pb::ClientMessage message;
  message.mutable_pong()->set_server_time(ping.server_time());
  send(message);
}

void Session::handle(const pb::Error& error) {
  if (error.fatal()) {
    return dialer_.fail(authority_of(address()) + " says: " + printable(error.message()));
  }
  if (error.request() == "join") {
    asked_join_.reset();
  } else if (error.request() == "set_auto_mode" && options_.kind == pb::CLIENT_KIND_PERSON) {
    options_.controls.auto_player.reset();
    set_handling(options_.controls.handling);
  }
  notices_.emplace_back(error);
}

void Session::handle(const pb::RoomState& room) {
  const bool entered = !room_ || room_->name() != room.name();
  if (entered) {
    forget_room();
  }
  room_ = room;
  const bool answers_join =
      asked_join_ &&
      (entered || case_folded(trimmed(asked_join_->join().room())) == case_folded(room.name()));
  if (answers_join) {
    return_join_ = std::exchange(asked_join_, std::nullopt);
    return_join_->mutable_join()->set_room(room.name());
    return_join_->mutable_join()->set_create_only(false);
  }
  if (const pb::Member* self = member(id()); self != nullptr && return_join_) {
    return_join_->mutable_join()->set_spectate(self->role() == pb::ROLE_SPECTATOR);
  }
  if (entered) {
    notices_.emplace_back(EnteredRoom{});
    if (options_.controls.auto_player) {
      declare_auto_mode();
    }
  }
}

std::optional<Problem> Session::handle(const pb::Redirect& redirect) {
  const auto address = parse_address(redirect.url());
  if (!address) {
    return address.problem();
  }
  if (++redirects_ > max_redirects) {
    return Problem{"it keeps redirecting"};
  }
  welcome_.clear_resume_token(); // A secret of the old server's.
  dialer_.redirect(*address);
  return std::nullopt;
}

std::optional<Problem> Session::handle(const pb::RoundStarted& started) {
  const auto rules = from_wire(started.rules());
  if (!rules) {
    return rules.problem();
  }
  round_has_gap_ = false;
  if (round_ && round_->number() == started.round()) {
    round_->restate(started);
  } else {
    round_.emplace(started, *rules, id());
  }
  if (!round_->result()) {
    notices_.emplace_back(RoundStarted{});
  }
  return std::nullopt;
}

std::optional<Problem> Session::handle_in_round(const pb::ServerMessage& message, Millis now) {
  // A round that ended unseen has a result, but its boards here are not the final ones.
  if (message.has_round_ended() && round_has_gap_) {
    round_.reset();
  }
  std::optional<Problem> problem;
  if (round_) {
    const int corrections = round_->corrections();
    problem = round_->receive(message, options_.controls, moment(now));
    corrected_at_ = round_->corrections() > corrections ? now : corrected_at_;
  }
  // A result comes again after a reconnection, and may be of a round that this client missed.
  if (message.has_round_ended() && message.round_ended().round() > last_result_) {
    last_result_ = message.round_ended().round();
    notices_.emplace_back(message.round_ended());
  }
  return problem;
}

void Session::forget_room() {
  room_.reset();
  round_.reset();
  last_result_ = 0;
}

} // namespace linefall::client
