#include "game/state/context.hpp"

#include "game/render/wording.hpp"
#include "game/state/secrets.hpp"
#include "game/state/sparring.hpp"

namespace linefall::game {

Look Context::look() const {
  return {.now = now,
          .palette = settings().palette(),
          .moving = !settings().reduced_motion,
          .effects = static_cast<EffectsLevel>(settings().effects_level),
          .ghost = real(settings().ghost_opacity) / 100,
          .grid = real(settings().grid_opacity) / 100};
}

std::optional<Control> Context::pressed(const Stroke& stroke) const {
  return stroke.edge == Edge::press ? settings().bindings.control_for(stroke.source) : std::nullopt;
}

const std::string& Context::shown_name() const {
  if (connection) {
    return connection->session().account().name();
  }
  return launch.name.empty() ? settings().name : launch.name;
}

void Context::save_work() {
  profile.save_settings();
  for (const ScreenPointer& screen : screens.stack()) {
    screen->save_work(*this);
  }
}

std::optional<std::string> Context::play_link() const {
  const bool visiting = connection != nullptr && connection->shared;
  std::optional<Address> server =
      visiting ? std::optional{connection->session().address()} : launch.home;
  if (!server) {
    return std::nullopt;
  }
  server->room.clear();
  return invitation_to(*server, visiting ? connection->session().welcome().public_url() : "").link;
}

void Context::refuse(std::string_view why) {
  toasts.add(capitalised(printable(why)), theme::danger, now);
  cues.push_back({Sound::refusal});
}

void Context::open_connection(const Address& address, std::optional<OwnServer> server) {
  screens.leave(Scope::server);
  client::SessionOptions options{
      .address = address,
      .name = launch.name.empty() ? settings().name : launch.name,
      .controls = {.handling = settings().handling()},
      .server_password = server_passwords[authority_of(address)],
      .resume = address.host == launch.home.value_or(Address{}).host ? launch.resume
                                                                     : client::Resumption{},
      .wants_replays = true,
      .secret_for = [this](std::string_view server_id) { return usual_secret(*this, server_id); }};
  if (launch.auto_mode) {
    options.controls.auto_player = settings().auto_player;
  }
  connection = std::make_unique<ServerConnection>(launch.dial(options), std::move(server));
  connection->pending.address = address;
}

void Context::join(const pb::Join& join) {
  connection->pending.join = join;
  connection->joining = true;
  connection->ask([&](pb::ClientMessage& message) { *message.mutable_join() = join; });
}

void Context::toggle_auto_mode() {
  client::Session& session = connection->session();
  launch.auto_mode = false;
  session.set_auto_player(session.controls().auto_player ? std::nullopt
                                                         : std::optional{settings().auto_player});
}

void Context::rename_guest(const std::string& name) {
  if (const auto problem = check_text(trimmed(name), player_name_limit)) {
    return refuse(problem->why);
  }
  launch.name.clear();
  settings().name = trimmed(name);
  profile.save_settings();
  connection->session().rename_guest(name);
}

void Context::play_again() {
  // Auto mode may have been switched on by mistake. `--auto` was not.
  if ((connection->in_solo_room() || connection->plays_alone()) && !launch.auto_mode) {
    connection->session().set_auto_player(std::nullopt);
  }
  if (connection->plays_alone() && connection->round_running()) {
    connection->ask([](pb::ClientMessage& message) { message.mutable_restart(); });
  } else {
    seat_sparring_bot(*this);
    connection->set_ready(true);
  }
}

} // namespace linefall::game
