#include "game/watch/room_watcher.hpp"

#include "engine/overloaded.hpp"
#include "language/translate.hpp"

namespace linefall::game {
namespace {

constexpr Millis retry_interval = 2500ms;

/// A result shows for this long even if all have left.
constexpr Millis reading_time = 6s;

/// Trying again later may succeed.
bool is_temporary(pb::ErrorCode code) {
  constexpr std::array temporary{pb::ERROR_CODE_UNSPECIFIED, pb::ERROR_CODE_FULL,
                                 pb::ERROR_CODE_TOO_FAST, pb::ERROR_CODE_TIMED_OUT,
                                 pb::ERROR_CODE_UNAVAILABLE};
  return std::ranges::count(temporary, code) > 0;
}

/// A result is stale once none of those who played for it is in the room.
bool all_have_left(const client::Session& session) {
  return std::ranges::none_of(session.round()->entrants(), [&](const client::Entrant& entrant) {
    return session.member(entrant.id) != nullptr;
  });
}

} // namespace

void RoomWatcher::update(Context& context) {
  if (try_at_ && context.now >= *try_at_) {
    try_at_.reset();
    session_ ? join() : dial(context);
  }
  if (!session_) {
    return;
  }
  session_->update(context.now);
  const client::Round* round = session_->round();
  if (display_ && (round == nullptr || round->number() != display_->number())) {
    display_.reset();
  }
  for (const client::Notice& notice : session_->take_notices()) {
    if (session_) {
      hear(notice, context);
    }
  }
  if (!session_) {
    return;
  }
  if (session_->status() == client::Status::failed) {
    return failed(context.now);
  }
  if (session_->status() == client::Status::reconnecting) {
    state_ = WatchState::reconnecting;
  } else if (session_->status() == client::Status::online && session_->room()) {
    state_ = WatchState::watching;
    why_.clear();
  }
  if (const std::string& token = session_->welcome().guest_token(); !token.empty()) {
    options_.guest_token = token;
  }
  show_round(context);
}

void RoomWatcher::dial(Context& context) {
  session_ = context.launch.dial({.address = options_.server,
                                  .name = options_.name.empty() ? "Viewer" : options_.name,
                                  .kind = pb::CLIENT_KIND_VIEWER,
                                  .server_password = options_.server_password,
                                  .resume = {.token = options_.guest_token}});
  join();
}

void RoomWatcher::join() {
  pb::ClientMessage message;
  pb::Join& join = *message.mutable_join();
  join.set_room(options_.room);
  join.set_password(options_.password);
  join.set_spectate(true);
  join.set_existing_only(true);
  session_->request(message);
}

void RoomWatcher::hang_up(WatchState state, std::string why) {
  state_ = state;
  why_ = std::move(why);
  display_.reset();
  session_.reset();
  try_at_.reset();
}

void RoomWatcher::failed(Millis now) {
  const pb::ErrorCode code = session_->failure_code();
  if (session_->needs_password()) {
    hang_up(WatchState::needs_server_password, std::string{tr("this server needs a password")});
  } else if (is_temporary(code) ||
             (code == pb::ERROR_CODE_INVALID && !std::exchange(options_.name, {}).empty())) {
    hang_up(WatchState::reconnecting,
            code == pb::ERROR_CODE_UNSPECIFIED ? "" : session_->failure());
    try_at_ = now + retry_interval;
  } else {
    hang_up(WatchState::stopped, session_->failure());
  }
}

void RoomWatcher::refused(const pb::Error& error, Millis now) {
  if (error.request() != "join") {
    messages_.emplace_back(error);
  } else if (error.code() == pb::ERROR_CODE_WRONG_PASSWORD) {
    hang_up(WatchState::needs_room_password, std::string{tr("this room needs a password")});
  } else if (const bool missing = error.code() == pb::ERROR_CODE_NO_SUCH_ROOM;
             missing || is_temporary(error.code())) {
    state_ = missing ? WatchState::missing : WatchState::reconnecting;
    why_ = missing ? "" : error.message();
    try_at_ = now + retry_interval;
  } else {
    hang_up(WatchState::stopped, error.message());
  }
}

void RoomWatcher::hear(const client::Notice& notice, Context& context) {
  std::visit(Overloaded{
                 [&](const pb::Error& error) { refused(error, context.now); },
                 [&](const pb::Chat& line) { messages_.emplace_back(line); },
                 [&](const pb::Left& left) {
                   left.reason().empty() ? join() : hang_up(WatchState::stopped, left.reason());
                 },
                 [&](client::EnteredRoom) { display_.reset(); },
                 [&](client::RoundStarted) {
                   if (display_ || session_->round() == nullptr) {
                     return;
                   }
                   display_.emplace(*session_);
                   told_following_ = PlayerId::nobody;
                   chosen_ = false;
                 },
                 [&](const pb::RoundEnded& result) {
                   if (display_ && display_->number() == result.round()) {
                     display_->finish(result, context.profile, context.now, context.cues);
                   }
                 },
                 [](const auto&) {},
             },
             notice);
  if (display_) {
    display_->notice(notice, context.now, context.cues);
  }
}

void RoomWatcher::show_round(Context& context) {
  if (display_ && context.now - display_->ended_at().value_or(context.now) > reading_time &&
      all_have_left(*session_)) {
    display_.reset();
  }
  if (!display_) {
    return;
  }
  const std::vector<client::Entrant>& entrants = session_->round()->entrants();
  if (!chosen_ && !options_.follow.empty() && entrants.size() > 1) {
    const std::string wanted = case_folded(options_.follow);
    for (const client::Entrant& entrant : entrants) {
      if (case_folded(entrant.name) == wanted) {
        display_->follow(entrant.id);
        chosen_ = true;
      }
    }
  }
  display_->update(context.now, context.cues);
  // In a large round, a board is sent at the full rate only if asked for.
  if (!display_->ended_at() && std::exchange(told_following_, featured()) != featured()) {
    pb::ClientMessage message;
    message.mutable_follow()->set_player_id(to_wire(featured()));
    session_->request(message);
  }
}

PlayerId RoomWatcher::featured() const {
  return display_ && (chosen_ || session_->round()->entrants().size() > most_alike)
             ? display_->followed()
             : PlayerId::nobody;
}

void RoomWatcher::choose(PlayerId player) {
  const client::Entrant* entrant = display_ ? session_->round()->find(player) : nullptr;
  if (entrant == nullptr) {
    return;
  }
  const std::size_t count = session_->round()->entrants().size();
  chosen_ = count > 1 && (player != featured() || count > most_alike);
  options_.follow = chosen_ ? entrant->name : "";
  display_->follow(player);
}

void RoomWatcher::follow_next(int direction) {
  if (!display_) {
    return;
  }
  const PlayerId before = featured();
  if (before != PlayerId::nobody) {
    display_->follow_next(direction);
  }
  if (display_->followed() != before) {
    chosen_ = false;
    choose(display_->followed());
  }
}

void RoomWatcher::retry(std::string password, std::string server_password) {
  options_.password = std::move(password);
  options_.server_password = std::move(server_password);
  hang_up(WatchState::connecting, "");
  try_at_ = Millis::min();
}

void RoomWatcher::say(const std::string& text) {
  pb::ClientMessage message;
  message.mutable_say()->set_text(text);
  if (session_) {
    session_->request(message);
  }
}

void RoomWatcher::rename(const std::string& name) {
  options_.name = name;
  if (session_) {
    session_->rename_guest(name.empty() ? "Viewer" : name);
  }
}

} // namespace linefall::game
