#include "game/app/director.hpp"

#include "engine/overloaded.hpp"
#include "game/screens/screens.hpp"

namespace linefall::game {
namespace {

constexpr std::size_t kept_chat_lines = 100;

void enter_room(Context& context) {
  Visit& visit = *context.visit;
  context.screens.leave(Scope::room);
  // On our own server there is nothing to go back to, so leaving the room ends the visit.
  if (visit.on_own_server()) {
    context.screens.leave(Scope::server);
  }
  visit.in_room = true;
  visit.chat.clear();
  visit.show.reset();
  if (visit.in_solo_room() && visit.seated()) {
    context.screens.push(waiting_screen(Scope::round));
    visit.set_ready(true);
    return;
  }
  context.screens.push(room_screen());
  if (visit.targeting != pb::TARGETING_RANDOM) {
    visit.set_targeting(visit.targeting);
  }
  if (std::exchange(visit.wants_bot, false) && visit.is_host()) {
    constexpr double gentle_pace = 1;
    visit.add_bot("", gentle_pace);
  }
  if (context.launch.auto_mode && visit.seated()) {
    visit.set_ready(true);
  }
}

void start_round(Context& context) {
  Visit& visit = *context.visit;
  const client::Round* round = visit.session().round();
  if (round == nullptr || visit.show) {
    return;
  }
  visit.show.emplace(visit.session());
  // The same screen goes on through a restart, so that held keys stay held.
  const Screen& top = context.screens.top();
  if (top.scope() != Scope::round || !top.live()) {
    context.screens.leave(Scope::round);
    context.screens.push(play_screen());
  }
}

void end_round(Context& context, const pb::RoundEnded& result) {
  Visit& visit = *context.visit;
  if (visit.show && visit.show->number() == result.round()) {
    visit.show->finish(result, context.profile, context.now, context.cues);
  }
}

void hear_chat(Context& context, const pb::Chat& line) {
  Visit& visit = *context.visit;
  visit.chat.push_back(line);
  if (visit.chat.size() > kept_chat_lines) {
    visit.chat.pop_front();
  }
  if (line.player_id() == 0 || line.player_id() == to_wire(visit.session().id())) {
    return;
  }
  context.cues.push_back({Sound::chat});
  const bool concentrating = visit.show && visit.show->playing();
  if (context.screens.top().scope() == Scope::round && !concentrating) {
    context.tell(printable(line.name() + ": " + line.text()));
  }
}

void leave_room(Context& context, const pb::Left& left) {
  if (!left.reason().empty()) {
    context.refuse(left.reason());
  }
}

void act_on(Context& context, const client::Notice& notice) {
  Visit& visit = *context.visit;
  std::visit(Overloaded{
                 [&](const client::EnteredRoom&) {
                   if (visit.session().room()) {
                     enter_room(context);
                   }
                 },
                 [&](const pb::Left& left) { leave_room(context, left); },
                 [&](const pb::RoomList& list) { visit.rooms = list; },
                 [&](const pb::Error& error) {
                   context.refuse(error.message());
                   visit.wants_password = error.code() == pb::ERROR_CODE_WRONG_PASSWORD;
                 },
                 [](const auto&) {},
             },
             notice);
  if (!visit.in_room) {
    return;
  }
  std::visit(Overloaded{
                 [&](const client::RoundStarted&) { start_round(context); },
                 [&](const pb::RoundEnded& result) { end_round(context, result); },
                 [&](const pb::Chat& line) { hear_chat(context, line); },
                 [&](const client::BoardEvent& board) {
                   if (board.player == visit.session().id()) {
                     context.screens.top().notice(board.event);
                   }
                 },
                 [](const auto&) {},
             },
             notice);
  if (visit.show) {
    visit.show->notice(notice, context.now, context.cues);
  }
}

/// The session may have moved on to another round or room since its notices were last read.
void drop_what_has_gone(Context& context) {
  Visit& visit = *context.visit;
  const client::Round* round = visit.session().round();
  if (visit.show && (round == nullptr || round->number() != visit.show->number())) {
    visit.show.reset();
  }
  if (visit.in_room && !visit.session().room()) {
    visit.in_room = false;
    context.screens.leave(Scope::room);
  }
}

void mind_connection(Context& context) {
  Visit& visit = *context.visit;
  client::Session& session = visit.session();
  if (session.status() == client::Status::failed) {
    context.refuse(session.failure());
    context.screens.leave(Scope::server);
  } else if (session.status() == client::Status::online && !std::exchange(visit.was_online, true) &&
             !visit.on_own_server()) {
    Address server = session.address();
    server.room.clear();
    const bool plain = !server.secure && server.path == "/";
    context.profile.remember_server(plain ? authority_of(server) : link_to(server));
  }
  session.set_handling(context.settings().handling());
  if (session.controls().auto_player) {
    session.set_auto_player(context.settings().auto_player);
  }
}

/// A solo game runs exactly while its screen is on top.
void mind_pause(Context& context) {
  client::Session& session = context.visit->session();
  const Game* game = session.round() != nullptr ? session.round()->own_game() : nullptr;
  if (game == nullptr || !game->rules().pausable) {
    return;
  }
  const bool shown = context.screens.top().scope() == Scope::round && context.screens.top().live();
  if (shown && game->phase() == Phase::paused) {
    session.command(Resume{}, context.now);
  } else if (!shown && (game->phase() == Phase::playing || game->phase() == Phase::clearing)) {
    session.command(Pause{}, context.now);
  }
}

} // namespace

void direct(Context& context) {
  if (!context.visit) {
    return;
  }
  Visit& visit = *context.visit;
  drop_what_has_gone(context);
  mind_pause(context);
  for (const client::Notice& notice : visit.session().take_notices()) {
    act_on(context, notice);
  }
  mind_connection(context);
  if (visit.in_room && !context.screens.within(Scope::room)) {
    visit.in_room = false;
    visit.show.reset();
    visit.ask([](pb::ClientMessage& message) { message.mutable_leave(); });
  }
  if (!context.screens.within(Scope::server)) {
    context.visit.reset();
  } else if (visit.show) {
    visit.show->update(context.now, context.cues);
  }
}

} // namespace linefall::game
