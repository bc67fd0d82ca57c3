#include "game/screens/navigation.hpp"

#include "game/screens/room_settings.hpp"
#include "game/screens/screens.hpp"
#include "wire/replay_file.hpp"

namespace linefall::game {
namespace {

bool go_to_own_server(Context& context, Reach reach) {
  const auto server = context.launch.start_server(reach);
  if (!server) {
    context.refuse(server.why());
    return false;
  }
  context.open_connection(server->address, *server);
  context.connection->shared = reach == Reach::local_network;
  context.screens.push(waiting_screen());
  return true;
}

std::optional<ai::AutoPlayer> first_opponent(const Rules& rules) {
  constexpr ai::AutoPlayer gentle{.player = ai::Player::easy, .pieces_per_second = 0.5};
  return has_attacks(rules) ? std::optional{gentle} : std::nullopt;
}

bool has_claimed_name(const Context& context) {
  const auto secrets = context.keyring.load();
  return secrets && !secrets->empty();
}

} // namespace

void go_to_server(Context& context, const Address& address) {
  context.open_connection(address, std::nullopt);
  context.screens.push(
      rooms_screen(address.room, context.launch.spectate ? pb::ROLE_SPECTATOR : pb::ROLE_SEATED));
}

void retry_join(Context& context, const PendingJoin& pending) {
  go_to_server(context, pending.address);
  context.connection->pending = pending;
  if (pending.join) {
    context.join(*pending.join);
  } else if (pending.tournament != 0) {
    show_tournament(context, pending.tournament);
  }
}

void show_tournament(Context& context, std::int64_t id) {
  context.connection->pending.tournament = id;
  context.connection->tournament_shown = id;
  context.screens.push(tournament_screen(id));
}

void play_mode_here(Context& context, Mode mode) {
  if (go_to_own_server(context, Reach::this_machine)) {
    play_mode(context, mode);
  }
}

void play_mode(Context& context, Mode mode, const std::string& room) {
  const bool solo = !has_attacks(rules_for(mode));
  if (!context.connection && context.launch.home && solo && has_claimed_name(context)) {
    context.open_connection(*context.launch.home, std::nullopt);
    context.connection->pending.ranked_solo = mode;
    context.screens.push(waiting_screen());
  }
  if (!context.connection && !go_to_own_server(context, Reach::this_machine)) {
    return;
  }
  const Launch& launch = context.launch;
  pb::Join request;
  request.set_room(room.empty() && context.connection->on_own_server() ? "Practice" : room);
  request.set_password(room.empty() ? "" : launch.password);
  request.mutable_settings()->mutable_rules()->set_mode(std::string{name_of(mode)});
  if (launch.seed && solo) {
    request.set_seed(*launch.seed);
  }
  context.connection->pending.bot = first_opponent(rules_for(mode));
  context.join(request);
}

void spar(Context& context) {
  if (go_to_own_server(context, Reach::this_machine)) {
    const Sparring& sparring = context.profile.progress().sparring;
    pb::Join request;
    request.set_room("Sparring");
    request.mutable_settings()->mutable_rules()->set_mode(std::string{name_of(sparring.mode)});
    request.mutable_settings()->set_first_to(sparring.first_to);
    context.connection->pending.bot = context.connection->sparring_bot = sparring.bot;
    context.join(request);
  }
}

void host_game(Context& context) {
  if (go_to_own_server(context, Reach::local_network)) {
    pb::Join request;
    request.set_room("home");
    request.mutable_settings()->mutable_rules()->set_mode(std::string{name_of(Mode::league)});
    context.join(request);
  }
}

void play_preset(Context& context, const Preset& preset) {
  if (context.connection || go_to_own_server(context, Reach::this_machine)) {
    pb::Join request;
    request.set_room(context.connection->on_own_server() ? "Practice" : "");
    apply_preset(preset, Company::alone, *request.mutable_settings());
    context.connection->pending.bot = first_opponent(preset.rules);
    context.join(request);
  }
}

void open_room_with(Context& context, const Preset& preset) {
  if (!context.connection) {
    go_to_server(context, context.launch.home.value());
  }
  pb::Join request;
  apply_preset(preset, Company::with_others, *request.mutable_settings());
  context.connection->pending.bot.reset();
  context.join(request);
}

void watch_replay_file(Context& context, std::string_view file) {
  auto replay = decode_replay(file);
  replay ? watch_replay(context, std::move(*replay)) : context.refuse(replay.why());
}

void review_replay_file(Context& context, std::string_view file) {
  auto replay = decode_replay(file);
  if (!replay) {
    return context.refuse(replay.why());
  }
  const auto own = std::ranges::find(replay->boards, context.shown_name(), &ReplayBoard::name);
  const auto board =
      static_cast<BoardId>(own == replay->boards.end() ? 0 : own - replay->boards.begin());
  context.screens.push(review_screen(context, std::move(*replay), board));
}

void queue_again(Context& context) {
  queue_for_quick_match(context, context.connection->wants_set ? QuickMatchKind::ranked_set
                                                               : QuickMatchKind::one_round);
}

void queue_for_quick_match(Context& context, QuickMatchKind kind) {
  ServerConnection& connection = *context.connection;
  connection.wants_set = kind == QuickMatchKind::ranked_set;
  connection.leave();
  context.screens.leave(Scope::room);
  connection.joining = false;
  connection.queueing = true;
  connection.ask([&](pb::ClientMessage& message) {
    message.mutable_quick_match()->set_ranked_set(connection.wants_set);
  });
  context.screens.push(queue_screen(context.now));
}

} // namespace linefall::game
