#include "game/app/director.hpp"

#include "game/app/notices.hpp"
#include "game/screens/screens.hpp"

namespace linefall::game {
namespace {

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
    context.screens.leave(Scope::server);
    if (!session.needs_password() ||
        !context.server_passwords[authority_of(visit.errand.address)].empty()) {
      context.refuse(session.failure());
    }
    if (session.needs_password()) {
      context.screens.push(password_screen(visit.errand));
    }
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
  if (!context.screens.within(Scope::room)) {
    visit.leave();
  }
  if (!context.screens.within(Scope::server)) {
    context.visit.reset();
  } else if (visit.show) {
    visit.show->update(context.now, context.cues);
  }
}

} // namespace linefall::game
