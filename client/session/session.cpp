// A Session's dealings with its program and its link. What the server says is in session_inbox.cpp.
#include "session/session.hpp"

#include "language/translate.hpp"
#include "wire/frames.hpp"
#include "wire/request_names.hpp"
#include "wire/secret.hpp"
#include "wire/sentence_wire.hpp"
#include "wire/text.hpp"
#include "wire/timeline_wire.hpp"

namespace linefall::client {
namespace {

constexpr Millis high_ping = 400ms;
constexpr Millis worrying_silence = 2500ms;
constexpr Millis correction_shows_for = 2s;

/// Protobuf cannot carry broken UTF-8, so text is checked here as well as by the server.
std::optional<Problem> check_request(const pb::ClientMessage& message) {
  if (message.has_say()) {
    return check_text(trimmed(message.say().text()), chat_limit);
  }
  if (message.has_claim() || message.has_rename()) {
    return check_text(
        trimmed(message.has_claim() ? message.claim().name() : message.rename().name()),
        player_name_limit);
  }
  const std::string_view room = trimmed(message.join().room());
  if (auto problem = room.empty() ? std::nullopt : check_text(room, room_name_limit)) {
    return problem;
  }
  return check_text(message.has_join() ? message.join().password() : message.configure().password(),
                    password_limit);
}

} // namespace

Session::Session(Link& link, SessionOptions options)
    : link_{link}, options_{std::move(options)}, dialer_{link, options_.address} {
  welcome_.set_resume_token(options_.resume.token);
  secret_ = options_.resume.secret;
  const std::string_view name = trimmed(options_.name);
  if (const auto problem = name.empty() ? std::nullopt : check_text(name, player_name_limit)) {
    dialer_.fail(tr("{}. Choose another", problem->why));
  }
  if (const auto problem = check_text(options_.server_password, password_limit)) {
    dialer_.fail(problem->why);
  }
}

void Session::opened(Millis now) {
  dialer_.heard(now);
  pb::ClientMessage message;
  pb::Hello& hello = *message.mutable_hello();
  hello.set_protocol_version(protocol_version);
  hello.set_name(options_.name);
  renamed_since_hello_ = false;
  hello.set_kind(options_.kind);
  hello.set_predicts(true);
  hello.add_features(std::string{feature::rules});
  hello.add_features(std::string{feature::queue_status});
  hello.add_features(std::string{feature::tournaments});
  hello.add_features(std::string{feature::room_changes});
  if (options_.kind != pb::CLIENT_KIND_BOT) { // A second bot under one name is a mistake.
    hello.add_features(std::string{feature::devices});
  }
  hello.set_admin_token(options_.admin_token);
  hello.set_wants_replays(options_.wants_replays);
  hello.set_server_password(options_.server_password);
  hello.set_resume_token(welcome_.resume_token());
  send(message);
}

void Session::received(std::string_view frame, Millis now) {
  dialer_.heard(now);
  // Most frames fit in this, and then need no allocations.
  alignas(std::max_align_t) std::array<char, 8192> space;
  google::protobuf::Arena arena{space.data(), space.size()};
  pb::ServerFrame* messages = pb::ServerFrame::default_instance().New(&arena);
  std::optional<Problem> problem = decode_into(*messages, frame);
  for (int index = 0; !problem && index < messages->messages_size(); ++index) {
    translate_server_text(*messages->mutable_messages(index));
    problem = handle(messages->messages(index), now);
    if (messages->messages(index).has_redirect()) {
      break; // The link that the rest came by is closed.
    }
  }
  if (problem) {
    dialer_.fail(tr("cannot understand {}: {}. Check that it is a Linefall server, and that this "
                    "program is up to date",
                    authority_of(address()), problem->why));
  }
}

void Session::closed(std::string_view why, Millis now) {
  dialer_.lost(why, now);
}

void Session::update(Millis now) {
  if (renamed_since_hello_) {
    reconnect_under_new_name();
  }
  dialer_.update(now);
  if (ask_again_at_ && now >= *ask_again_at_ && status() == Status::online) {
    send_sign_in_and_join();
  }
  if (round_ && round_->own_game() != nullptr && round_->own_game()->state().started) {
    clock_.glide(now);
  } else {
    clock_.jump();
  }
  if (round_) {
    round_->update(moment(now));
    flush(now);
  }
}

void Session::command(const Command& command, Millis now) {
  if (round_) {
    round_->command(command, moment(now));
    // Keys that are read together leave together, at the next update(). Only a lock cannot wait.
    if (!std::holds_alternative<Action>(command) ||
        std::get<Action>(command) == Action::hard_drop) {
      flush(now);
    }
  }
}

void Session::flush(Millis now) {
  if (status() != Status::online) {
    return;
  }
  if (const auto batch = round_->take_due_batch(moment(now))) {
    pb::ClientMessage message;
    message.mutable_inputs()->set_round(round_->number());
    write(*batch, *message.mutable_inputs());
    send(message);
  }
}

void Session::request(const pb::ClientMessage& message) {
  if (const auto problem = check_request(message)) {
    return refuse(name_of_request(message), *problem);
  }
  const bool joins = rejoin_.note(message);
  if (status() == Status::online) {
    send(message);
  } else if (!joins) {
    unsent_.push_back(message);
  }
}

std::uint32_t Session::ask_club(pb::ClubRequest request) {
  request.set_id(++last_club_call_);
  ClubCall& call = club_calls_[request.id()];
  *call.message.mutable_club() = std::move(request);
  call.sent = status() == Status::online;
  if (call.sent) {
    send(call.message);
  }
  return last_club_call_;
}

/// A command whose answer was lost may have been carried out, so it is not sent again.
void Session::send_club_requests() {
  for (auto& [id, call] : std::exchange(club_calls_, {})) {
    if (!std::exchange(call.sent, true) || call.message.club().has_get()) {
      send(call.message);
      club_calls_[id] = call;
      continue;
    }
    pb::Error error;
    error.set_code(pb::ERROR_CODE_UNAVAILABLE);
    error.set_message(std::string{
        tr("the connection was lost before the server answered; see whether that was done")});
    error.set_request("club");
    error.set_request_id(id);
    notices_.emplace_back(error);
  }
}

void Session::refuse(std::string_view request, const Problem& problem) {
  pb::Error error;
  error.set_code(pb::ERROR_CODE_INVALID);
  error.set_message(problem.why);
  error.set_request(std::string{request});
  notices_.emplace_back(error);
}

void Session::sign_in(std::string_view secret) {
  const auto exact = parse_secret(secret);
  if (!exact) {
    return refuse("sign_in", exact.problem());
  }
  untried_secret_ = *exact;
  if (status() == Status::online) {
    prove_secret();
  }
}

void Session::rename_guest(std::string_view name) {
  name = trimmed(name);
  if (const auto problem = check_text(name, player_name_limit)) {
    return refuse("hello", *problem);
  }
  name_before_ = name_before_.value_or(options_.name);
  options_.name = name;
  renamed_since_hello_ = true;
  reconnect_under_new_name();
}

void Session::reconnect_under_new_name() {
  if (status() != Status::connecting) { // A player who is resumed keeps the old name.
    welcome_.set_resume_token(welcome_.guest_token());
  }
  if (status() == Status::online) {
    dialer_.redial();
  }
}

void Session::prove_secret() {
  if (!is_secret_of(welcome_.server_id(), untried_secret_)) {
    untried_secret_.clear();
    return refuse("sign_in", {std::string{tr("that secret is for another server")}});
  }
  pb::ClientMessage message;
  *message.mutable_sign_in()->mutable_proof() =
      prove(untried_secret_, welcome_.resume_token(), case_folded(address().host));
  send(message);
}

void Session::send(const pb::ClientMessage& message) {
  link_.send(encode(message, Encoding::binary));
}

Controls Session::controls_for_server() const {
  Controls controls = options_.controls;
  if (!has_feature(welcome_, feature::handling)) {
    controls.handling = controls.handling.basic();
  }
  return controls;
}

void Session::set_handling(const Handling& handling) {
  options_.controls.handling = handling;
  if (round_) {
    round_->set_controls(controls_for_server());
  }
}

void Session::set_auto_player(const std::optional<ai::AutoPlayer>& auto_player) {
  const bool switched = auto_player.has_value() != options_.controls.auto_player.has_value();
  options_.controls.auto_player = auto_player;
  if (round_) {
    round_->set_controls(controls_for_server());
  }
  if (switched && room_) {
    declare_auto_mode();
  }
}

void Session::declare_auto_mode() {
  if (options_.kind == pb::CLIENT_KIND_PERSON) {
    pb::ClientMessage message;
    message.mutable_set_auto_mode()->set_on(options_.controls.auto_player.has_value());
    request(message);
  }
}

void Session::ignore(PlayerId player, bool ignored) {
  if (ignored) {
    ignored_.insert(player);
  } else {
    ignored_.erase(player);
  }
}

const pb::Member* Session::member(PlayerId id) const {
  const auto found = member_indexes_.find(id);
  return room_ && found != member_indexes_.end() ? &room_->members(found->second) : nullptr;
}

Trouble Session::trouble(Millis now) const {
  if (status() != Status::online) {
    return status() == Status::reconnecting ? Trouble::reconnecting : Trouble::none;
  }
  const Game* game = round_ ? round_->own_game() : nullptr;
  if (dialer_.silence(now) > worrying_silence || (game != nullptr && game->starved())) {
    return Trouble::stalled;
  }
  if (corrected_at_ && now - *corrected_at_ < correction_shows_for) {
    return Trouble::corrected;
  }
  return ping_ > high_ping ? Trouble::high_ping : Trouble::none;
}

} // namespace linefall::client
