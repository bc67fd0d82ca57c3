// What a Session does with each message from the server.
#include "session/session.hpp"
#include "wire/rules_wire.hpp"
#include "wire/text.hpp"

namespace linefall::client {
namespace {

constexpr int max_redirects = 4;

bool has_impossible_time(const pb::ServerMessage& message) {
  return std::ranges::any_of(
      std::array{message.welcome().server_time(), message.ping().server_time(),
                 message.sync().starts_at(), message.round_started().starts_at(),
                 message.room_state().auto_start_at()},
      [](std::int64_t time) { return Millis{time} < 0ms || Millis{time} > latest_time; });
}

} // namespace

std::optional<Problem> Session::handle(const pb::ServerMessage& message, Millis now) {
  if (has_impossible_time(message)) {
    return Problem{"a time is out of range"};
  }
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
    handle(message.left());
    break;
  case pb::ServerMessage::kAccount:
    handle(message.account());
    break;
  case pb::ServerMessage::kQueued:
    handle(message.queued());
    break;
  case pb::ServerMessage::kSaved:
    handle(message.saved());
    break;
  case pb::ServerMessage::kReplayFile:
    notices_.emplace_back(message.replay_file());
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
  welcome_ = welcome;
  if (!welcome.resumed()) {
    start_afresh();
  }
  round_has_gap_ = true;
  clock_.observe(Millis{welcome.server_time()}, now);
  dialer_.welcomed();
  if (!untried_secret_.empty()) {
    prove_secret();
  }
  if (asked_join_) {
    send(*asked_join_);
  }
  for (const pb::ClientMessage& message : std::exchange(unsent_, {})) {
    send(message);
  }
}

void Session::start_afresh() {
  if (!asked_join_) {
    asked_join_ = return_join_;
  }
  if (room_ && !asked_join_) {
    pb::Left left;
    left.set_reason("you were away for too long");
    notices_.emplace_back(left);
  }
  clock_ = {};
  forget_room();
  ignored_.clear();
  account_ = {};
  account_.set_name(welcome_.name());
  if (untried_secret_.empty()) {
    untried_secret_ = secret_;
  }
  secret_.clear();
  if (untried_secret_.empty() && options_.secret_for && !welcome_.server_id().empty()) {
    untried_secret_ = options_.secret_for(welcome_.server_id()).value_or("");
  }
}

void Session::handle(const pb::Account& account) {
  if (!account.claimed()) {
    secret_.clear();
  } else if (!account.secret().empty()) {
    secret_ = account.secret();
  } else if (!untried_secret_.empty() && !account_.claimed()) {
    secret_ = untried_secret_;
  }
  untried_secret_.clear();
  account_ = account;
  account_.clear_secret();
  notices_.emplace_back(account);
}

void Session::handle(const pb::Saved& saved) {
  if (saved.has_rating()) {
    *account_.mutable_rating() = saved.rating();
  }
  notices_.emplace_back(saved);
}

void Session::handle(const pb::Queued& queued) {
  if (asked_join_ && asked_join_->has_quick_match()) {
    return_join_ = std::exchange(asked_join_, std::nullopt);
  }
  if (!queued_) { // It is said again after a reconnection.
    notices_.emplace_back(queued);
  }
  forget_room();
  queued_ = true;
}

void Session::handle(const pb::Left& left) {
  if (room_ || queued_) { // It is said again after a reconnection.
    notices_.emplace_back(left);
  }
  forget_room();
  return_join_.reset();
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
    needs_password_ = error.code() == pb::ERROR_CODE_WRONG_PASSWORD;
    return dialer_.fail(authority_of(address()) + " says: " + printable(error.message()));
  }
  if (error.request() == "join" || error.request() == "quick_match") {
    asked_join_.reset();
  } else if (error.request() == "sign_in") {
    untried_secret_.clear();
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
  if (return_join_ && return_join_->has_quick_match()) {
    return_join_.reset(); // A quick match's seat cannot be taken again.
  }
  const bool answers_join =
      asked_join_ && asked_join_->has_join() &&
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
  queued_ = false;
  last_result_ = 0;
}

} // namespace linefall::client
