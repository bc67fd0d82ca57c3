// linefall: the game window.
#include "catalogues/built_in.hpp"
#include "game/desktop/desktop.hpp"
#include "game/fonts/embedded.hpp"
#include "game/replays/replay_folder.hpp"
#include "net/embedded_server.hpp"
#include "program/program.hpp"
#include "web/page_routes.hpp"
#include "wire/rules_wire.hpp"
#include "wire/text.hpp"

#include <span>

namespace {

using namespace linefall;

struct Flags {
  game::Launch launch;
  game::DesktopOptions desktop;
  Address server;
  Address host_on{.host = "0.0.0.0"};
  std::string mode;
  std::string replay;
  std::string size;
  std::string data_dir;
  std::optional<double> seconds;
  bool licences = false;
};

Result<game::OwnServer> start_server(game::Reach reach, const Address& host_on) {
  server::ServerOptions options{.listen = host_on};
  if (reach == game::Reach::this_machine) {
    options = {.listen = {.host = "127.0.0.1", .port = 0}, .limits = {.force_solo_games = false}};
  }
  auto listening = server::Server::listen(options);
  if (!listening) {
    options.listen.port = 0;
    listening = server::Server::listen(options);
  }
  if (!listening) {
    return listening.problem();
  }
  (*listening)->add_route(web::page_routes((*listening)->lobby(), web::History::none));
  const auto running = std::make_shared<server::EmbeddedServer>(std::move(*listening));
  game::OwnServer own{running->address(), running};
  if (options.listen.host == "0.0.0.0") {
    own.address.host = "127.0.0.1";
  }
  return own;
}

std::string language_tags() {
  std::string tags;
  for (const Language& language : languages()) {
    tags += (tags.empty() ? "" : ", ") + language.tag;
  }
  return tags;
}

void add_flags(CLI::App& app, Flags& flags) {
  game::Launch& launch = flags.launch;
  add_address_option(app, "--server", flags.server,
                     "The server to play on: host, host:port or a link to a room");
  app.add_option("--room", launch.room, "The room to join or create");
  app.add_option("--password", launch.password, "The room's password");
  add_server_password_option(app, launch.server_password);
  app.add_option("--name", launch.name, "Your name, for this run");
  app.add_option("--language", launch.language, "The language, for this run: " + language_tags())
      ->type_name("TAG");
  auto* spectate = app.add_flag("--spectate", launch.spectate, "Watch the room")->needs("--server");
  app.add_option("--mode", flags.mode,
                 "Skip the menu: marathon, sprint, sprint20, sprint100, ultra, dig, dig18, dig100, "
                 "simple, or league or versus against a bot")
      ->excludes(spectate);
  app.add_option("--tournament", launch.tournament, "Open this tournament of the server")
      ->type_name("ID")
      ->check(number_in(1, most))
      ->needs("--server")
      ->excludes("--room", "--mode");
  app.add_flag("--auto", launch.auto_mode, "Start in auto mode");
  app.add_option("--seed", launch.seed, "Deal the pieces of solo games from this seed");
  app.add_option("--replay", flags.replay, "Watch a replay file")
      ->type_name("FILE")
      ->excludes("--server", "--room", "--mode", "--auto", "--seed");
  app.add_option("--size", flags.size, "The window's size")->type_name("WxH");
  app.add_flag("--mute", launch.mute, "Start without sound");
  app.add_option("--seconds", flags.seconds, "Quit after this long")->check(CLI::Range(0.0, 1e9));
  app.add_option("--shot", flags.desktop.shot, "Save the last frame; alone, after one second")
      ->type_name("FILE.png");
  app.add_option("--data-dir", flags.data_dir,
                 "Keep settings, records, secrets and replays here, not in the XDG folders");
  add_address_option(app, "--host-on", flags.host_on,
                     "Where \"Host a game\" listens (0.0.0.0:7420)");
  app.add_flag("--licences", flags.licences, "Print the licences of the embedded fonts");
  app.footer("Examples:\n"
             "  linefall\n"
             "  linefall --mode sprint\n"
             "  linefall --server example.org --room friday --name Zoë\n"
             "  linefall --replay final.lfreplay\n"
             "  linefall --mode ultra --auto --seconds 20 --shot ultra.png");
}

Outcome check(Flags& flags) {
  game::Launch& launch = flags.launch;
  if (!launch.language.empty() && find_language(launch.language) == nullptr) {
    return Problem{fmt::format("there is no language {}; choose one of {}",
                               in_quotes(launch.language), language_tags())};
  }
  if (!flags.mode.empty()) {
    const auto mode = parse_mode(flags.mode);
    if (!mode) {
      return mode.problem();
    }
    launch.mode = *mode;
  }
  if (!flags.replay.empty()) {
    auto replay = load_replay(flags.replay);
    if (!replay) {
      return replay.problem();
    }
    launch.replay = std::move(*replay);
  }
  if (!flags.size.empty()) {
    const auto size = game::parse_window_size(flags.size);
    if (!size) {
      return size.problem();
    }
    flags.desktop.size = *size;
  }
  if (!flags.desktop.shot.empty() && !case_folded(flags.desktop.shot).ends_with(".png")) {
    return Problem{"--shot writes a PNG, so give it a name that ends in .png"};
  }
  if (!launch.room.empty() && !launch.server && !launch.mode) {
    return Problem{"--room needs --server, to say where the room is"};
  }
  if (auto problem =
          launch.room.empty() ? std::nullopt : check_text(launch.room, room_name_limit)) {
    return problem;
  }
  return launch.name.empty() ? std::nullopt : check_text(launch.name, player_name_limit);
}

Outcome run(Flags& flags) {
  if (flags.licences) {
    print_line(game::embedded("display licence"));
    print_line(game::embedded("body licence"));
    return std::nullopt;
  }
  game::Launch& launch = flags.launch;
  launch.server = flags.server.host.empty() ? std::nullopt : std::optional{flags.server};
  if (auto problem = check(flags)) {
    return problem;
  }
  launch.folders =
      flags.data_dir.empty() ? standard_folders() : Folders{flags.data_dir, flags.data_dir};
  launch.start_server = [&flags](game::Reach reach) { return start_server(reach, flags.host_on); };
  if (flags.seconds || !flags.desktop.shot.empty()) {
    flags.desktop.quit_after = Millis{std::llround(flags.seconds.value_or(1) * 1000)};
  }
  choose_language(launch.language); // For any problem with the settings, which may choose another.
  return game::run_desktop(launch, flags.desktop);
}

} // namespace

int main(int argc, char** argv) {
  // These two may also be spelled with one dash.
  std::string seconds = "--seconds";
  std::string shot = "--shot";
  for (char*& argument : std::span{argv, static_cast<std::size_t>(argc)}) {
    for (std::string* flag : {&seconds, &shot}) {
      argument = flag->substr(1) == argument ? flag->data() : argument;
    }
  }
  offer_built_in_languages(wishes_from_environment());
  CLI::App app{"Linefall: falling blocks, alone or a hundred at once.", "linefall"};
  Flags flags;
  add_flags(app, flags);
  return run_program(app, argc, argv, [&] { return run(flags); });
}
