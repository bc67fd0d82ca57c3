#include "game/app/context.hpp"

#include "game/app/identity.hpp"
#include "game/render/wording.hpp"
#include "game/screens/screens.hpp"

namespace linefall::game {

std::optional<Control> Context::pressed(const Stroke& stroke) const {
  return stroke.edge == Edge::press ? settings().bindings.control_for(stroke.source) : std::nullopt;
}

const std::string& Context::shown_name() const {
  if (visit) {
    return visit->session().account().name();
  }
  return launch.name.empty() ? settings().name : launch.name;
}

void Context::refuse(std::string_view why) {
  toasts.add(capitalised(printable(why)), theme::danger, now);
  cues.push_back({Sound::refusal});
}

void Context::begin_visit(const Address& address, std::optional<OwnServer> server) {
  screens.leave(Scope::server);
  client::SessionOptions options{
      .address = address,
      .name = launch.name.empty() ? settings().name : launch.name,
      .controls = {.handling = settings().handling()},
      .server_password = server_passwords[authority_of(address)],
      .wants_replays = true,
      .secret_for = [this](std::string_view server_id) { return usual_secret(*this, server_id); }};
  if (launch.auto_mode) {
    options.controls.auto_player = settings().auto_player;
  }
  visit = std::make_unique<Visit>(launch.dial(options), std::move(server));
  visit->errand.address = address;
  visit->lan_host = launch.lan_host();
}

bool Context::visit_own_server(Reach reach) {
  const auto server = launch.start_server(reach);
  if (!server) {
    refuse(server.why());
    return false;
  }
  begin_visit(server->address, *server);
  visit->shared = reach == Reach::local_network;
  screens.push(waiting_screen());
  return true;
}

void Context::connect(const Address& address) {
  begin_visit(address, std::nullopt);
  screens.push(rooms_screen(address.room, launch.spectate ? pb::ROLE_SPECTATOR : pb::ROLE_SEATED));
}

void Context::set_out(const Errand& errand) {
  connect(errand.address);
  visit->errand = errand;
  if (errand.join) {
    join(*errand.join);
  }
}

void Context::quick_match() {
  visit->leave();
  screens.leave(Scope::room);
  visit->queueing = true;
  visit->ask([](pb::ClientMessage& message) { message.mutable_quick_match(); });
  screens.push(queue_screen(now));
}

void Context::join(const pb::Join& join) {
  visit->errand.join = join;
  visit->ask([&](pb::ClientMessage& message) { *message.mutable_join() = join; });
}

void Context::play(Mode mode, const std::string& room) {
  if (!visit && !visit_own_server(Reach::this_machine)) {
    return;
  }
  pb::Join request;
  request.set_room(room.empty() && visit->on_own_server() ? "Practice" : room);
  request.set_password(room.empty() ? "" : launch.password);
  request.mutable_settings()->mutable_rules()->set_mode(std::string{name_of(mode)});
  if (launch.seed && mode != Mode::versus) {
    request.set_seed(*launch.seed);
  }
  visit->errand.wants_bot = mode == Mode::versus;
  join(request);
}

void Context::host() {
  if (visit_own_server(Reach::local_network)) {
    pb::Join request;
    request.set_room("home");
    join(request);
  }
}

void Context::toggle_auto_mode() {
  client::Session& session = visit->session();
  launch.auto_mode = false;
  session.set_auto_player(session.controls().auto_player ? std::nullopt
                                                         : std::optional{settings().auto_player});
}

void Context::play_again() {
  if (visit->in_solo_room() && visit->round_running()) {
    visit->ask([](pb::ClientMessage& message) { message.mutable_restart(); });
  } else {
    visit->set_ready(true);
  }
}

} // namespace linefall::game
