// What a Session does with each message from the server.
#include "language/translate.hpp"
#include "session/session.hpp"
#include "wire/room_change.hpp"
#include "wire/rules_wire.hpp"
#include "wire/secret.hpp"
#include "wire/text.hpp"

namespace linefall::client {
namespace {

constexpr Millis asking_interval = 1s;

bool has_impossible_time(const pb::ServerMessage& message) {
  return std::ranges::any_of(
      std::array{message.welcome().server_time(), message.ping().server_time(),
                 message.sync().starts_at(), message.round_started().starts_at(),
                 message.room_state().auto_start_at(),
                 message.room_state().tournament().no_show_at(),
                 message.room_change().room().auto_start_at(),
                 message.room_change().room().tournament().no_show_at()},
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
    handle(message.error(), now);
    break;
  case pb::ServerMessage::kRoomState:
    handle(message.room_state());
    break;
  case pb::ServerMessage::kRoomChange:
    if (room_) {
      handle(with_change(*room_, message.room_change(), to_wire(id())));
    }
    break;
  case pb::ServerMessage::kRoomList:
    notices_.emplace_back(message.room_list());
    break;
  case pb::ServerMessage::kLeft:
    handle(message.left());
    break;
  case pb::ServerMessage::kAccount:
    // It would be kept among the player's secrets for other servers.
    if (const std::string& secret = message.account().secret();
        !secret.empty() && !is_secret_of(welcome_.server_id(), secret)) {
      return Problem{"the secret that it gave is not one of its own"};
    }
    handle(message.account());
    break;
  case pb::ServerMessage::kQueued:
    handle(message.queued());
    break;
  case pb::ServerMessage::kClubAnswer:
    handle(message.club_answer());
    break;
  case pb::ServerMessage::kTournamentStatus:
    handle(message.tournament_status());
    break;
  case pb::ServerMessage::kQueueStatus:
    online_ = message.queue_status().online();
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
    return handle(message.redirect(), now);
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
  } else if (account_.name().empty()) {
    account_.set_name(welcome.name());
  }
  if (!renamed_since_hello_) {
    name_before_.reset();
  }
  round_has_gap_ = true;
  clock_.observe(Millis{welcome.server_time()}, now);
  dialer_.welcomed(welcome.player_id());
  welcomed_at_ = now;
  if (!rejoin_.asked()) {
    dialer_.reset_redirects();
  }
  send_sign_in_and_join();
  for (const pb::ClientMessage& message : std::exchange(unsent_, {})) {
    send(message);
  }
  send_club_requests();
}

void Session::send_sign_in_and_join() {
  ask_again_at_.reset();
  if (!untried_secret_.empty()) {
    prove_secret();
  }
  if (const auto& asked = rejoin_.asked()) {
    send(*asked);
  }
}

void Session::start_afresh() {
  const bool voided = welcome_.node_lost() && round_ && !round_->result();
  if (voided) {
    pb::Chat news;
    news.set_from_server(true);
    news.set_text(std::string{
        tr("Part of the server has failed, so the round is void, and counts for nothing")});
    notices_.emplace_back(news);
  }
  rejoin_.plan_return(voided && room_ && room_->quick_match() && round_->own_game() != nullptr);
  if (room_ && !rejoin_.asked() && !rejoin_.leaving()) {
    pb::Left left;
    left.set_reason(welcome_.node_lost() ? std::string{tr("part of the server has failed")}
                                         : std::string{tr("you were away for too long")});
    notices_.emplace_back(left);
  }
  clock_ = {};
  forget_room();
  ignored_.clear();
  tournaments_.clear();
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
    tournaments_.clear();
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

void Session::handle(const pb::ClubAnswer& answer) {
  club_calls_.erase(answer.id());
  if (answer.has_status()) {
    handle(answer.status());
  }
  notices_.emplace_back(answer);
}

void Session::handle(const pb::TournamentStatus& status) {
  tournaments_[status.id()] = status;
  notices_.emplace_back(status);
}

void Session::handle(const pb::Queued& queued) {
  if (rejoin_.returning() || (room_ && !rejoin_.asked())) {
    notices_.emplace_back(QueuedAgain{});
  }
  rejoin_.queued();
  dialer_.reset_redirects();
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
  rejoin_.left();
}

void Session::handle(const pb::Ping& ping, Millis now) {
  clock_.observe(Millis{ping.server_time()}, now);
  ping_ = Millis{ping.round_trip()};
  pb::ClientMessage message;
  message.mutable_pong()->set_server_time(ping.server_time());
  send(message);
}

void Session::handle(const pb::Error& error, Millis now) {
  if (error.fatal() && error.code() == pb::ERROR_CODE_INVALID && name_before_) {
    options_.name = *std::exchange(name_before_, std::nullopt);
    notices_.emplace_back(error);
    return dialer_.redial();
  }
  if (error.fatal()) {
    failure_code_ = error.code();
    return dialer_.fail(tr("{} says: {}", authority_of(address()), printable(error.message())));
  }
  club_calls_.erase(error.request_id());
  const bool about_joining = error.request() == "join" || error.request() == "quick_match";
  if (error.code() == pb::ERROR_CODE_UNAVAILABLE && rejoin_.returning() &&
      (about_joining || error.request() == "sign_in") && now - welcomed_at_ < reconnection_time) {
    ask_again_at_ = now + asking_interval;
    return;
  }
  if (error.request() == "leave") {
    return; // The player is in no room, as they wished.
  }
  if (about_joining) {
    rejoin_.refused();
    dialer_.reset_redirects();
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
  member_indexes_.clear();
  for (int index = 0; index < room.members_size(); ++index) {
    member_indexes_.emplace(PlayerId{room.members(index).player_id()}, index);
  }
  const bool again = rejoin_.returning();
  rejoin_.arrived(room, entered, member(id()));
  if (entered) {
    dialer_.reset_redirects();
    notices_.emplace_back(EnteredRoom{again});
    if (options_.controls.auto_player) {
      declare_auto_mode();
    }
  }
}

std::optional<Problem> Session::handle(const pb::Redirect& redirect, Millis now) {
  const auto address = parse_address(redirect.url());
  if (!address) {
    return address.problem();
  }
  if (status() == Status::online) {
    // That node has dismissed the player, but the next one can know them as the same guest.
    welcome_.set_resume_token(welcome_.guest_token());
  }
  rejoin_.follow(redirect);
  dialer_.redirect(*address, now);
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
    problem = round_->receive(message, controls_for_server(), moment(now));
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
