#include "game/app/screen_sync.hpp"

#include "game/app/club_notices.hpp"
#include "game/app/notices.hpp"
#include "game/screens/navigation.hpp"
#include "game/screens/screens.hpp"
#include "language/translate.hpp"

namespace linefall::game {
namespace {

/// The session may have moved on to another round or room since its notices were last read.
void close_stale_screens(Context& context) {
  ServerConnection& connection = *context.connection;
  const client::Round* round = connection.session().round();
  if (connection.display && (round == nullptr || round->number() != connection.display->number())) {
    connection.display.reset();
  }
  if (connection.in_room && !connection.session().room()) {
    connection.in_room = false;
    context.screens.leave(Scope::room);
  }
}

void sync_connection(Context& context) {
  ServerConnection& connection = *context.connection;
  client::Session& session = connection.session();
  if (session.status() == client::Status::failed) {
    context.screens.leave(Scope::server);
    if (!session.needs_password() ||
        !context.server_passwords[authority_of(connection.pending.address)].empty()) {
      context.refuse(session.failure());
    }
    if (session.needs_password()) {
      context.screens.push(password_screen(connection.pending));
    }
  } else if (session.status() == client::Status::online &&
             !std::exchange(connection.was_online, true) && !connection.on_own_server() &&
             !context.launch.in_browser()) {
    Address server = session.address();
    server.room.clear();
    const bool plain = !server.secure && server.path == "/";
    context.profile.remember_server(plain ? authority_of(server) : link_to(server));
  }
  if (context.launch.in_browser() && !connection.on_own_server() &&
      session.status() == client::Status::online) {
    context.launch.resume = {.token = session.welcome().guest_token()};
  }
  session.set_handling(context.settings().handling());
  if (session.controls().auto_player) {
    session.set_auto_player(context.settings().auto_player);
  }
}

bool is_unreachable(const ServerConnection& connection) {
  const client::Session& session = connection.session();
  return !connection.was_online && session.status() == client::Status::failed &&
         !session.needs_password();
}

/// A game that can be paused runs exactly while its screen is on top.
void sync_pause(Context& context) {
  client::Session& session = context.connection->session();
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

void sync_screens(Context& context) {
  if (!context.connection) {
    return;
  }
  ServerConnection& connection = *context.connection;
  close_stale_screens(context);
  sync_pause(context);
  for (const client::Notice& notice : connection.session().take_notices()) {
    act_on(context, notice);
  }
  if (const auto mode = connection.pending.ranked_solo; mode && is_unreachable(connection)) {
    context.tell(tr("The server cannot be reached, so this game is not ranked"));
    return play_mode_here(context, *mode);
  }
  sync_connection(context);
  if (!context.screens.within(Scope::room)) {
    connection.leave();
  }
  if (!context.screens.within(Scope::server)) {
    context.connection.reset();
    return;
  }
  if (connection.display) {
    connection.display->update(context.now, context.cues);
  }
  follow_tournaments(context);
}

} // namespace linefall::game
