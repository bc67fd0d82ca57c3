// linefall-bot: the headless player.
#include "bot/play.hpp"
#include "bot/solo.hpp"
#include "program/program.hpp"

using namespace linefall;

namespace {

void add_player_option(CLI::App& command, ai::Player& player) {
  const auto read = [&player](const std::string& name) {
    player = ai::player_from_name(name).value();
  };
  command.add_option_function<std::string>("--player", read, "Who plays (classic)")
      ->check(CLI::IsMember(
          std::vector<std::string>{ai::player_names.begin(), ai::player_names.end()}));
}

CLI::App* add_play(CLI::App& app, bot::PlayOptions& options) {
  CLI::App* play = app.add_subcommand("play", "Play in a room of a server");
  add_address_option(*play, "--server", options.server, "host, host:port or a URL")->required();
  play->add_option("--room", options.room, "The room to join or create");
  play->add_option("--password", options.password, "The room's password");
  play->add_option("--name", options.name, "The name to play under (the player's)");
  play->add_option("--settings", options.settings, "Settings for a room that is new, as JSON");
  add_player_option(*play, options.style.player);
  options.style.pieces_per_second = 2;
  play->add_option("--pps", options.style.pieces_per_second, "Pieces a second (2)")
      ->check(number_in(ai::slowest_pace, ai::fastest_pace));
  play->add_option("--count", options.count, "How many bots (1)")->check(number_in(1, 1000));
  play->add_option("--matches", options.matches, "Leave after this many (never)")
      ->check(number_in(1, most));
  return play;
}

void add_solo(CLI::App& app, bot::SoloOptions& options) {
  CLI::App* solo = app.add_subcommand("solo", "Play alone: versus rules, no clock, no server");
  add_player_option(*solo, options.player);
  solo->add_option("--pieces", options.pieces, "Stop after this many (1000)")
      ->check(number_in(1, most));
  solo->add_option("--seed", options.seed, "Chooses the pieces (0)")->type_name("N");
}

Outcome run_solo(const bot::SoloOptions& options, bool json) {
  const bot::SoloResult result = bot::play_solo(options, [&](int pieces) {
    show_progress(std::to_string(pieces) + " of " + std::to_string(options.pieces) + " pieces");
  });
  show_progress("");
  print_line(json ? to_json(result) : describe(result));
  return std::nullopt;
}

} // namespace

int main(int argc, char** argv) {
  CLI::App app{"Plays Linefall without a window.", "linefall-bot"};
  app.footer("Examples:\n"
             "  linefall-bot play --server localhost --room club --pps 1.5\n"
             "  linefall-bot play --server localhost --room load --count 20 --matches 3 --json\n"
             "  linefall-bot solo --pieces 1000 --seed 7");
  app.require_subcommand(1)->fallthrough();
  bot::PlayOptions play_options;
  bot::SoloOptions solo_options;
  bool json = false;
  const CLI::App* play = add_play(app, play_options);
  add_solo(app, solo_options);
  add_json_flag(app, json);

  return run_program(app, argc, argv, [&]() -> Outcome {
    if (!play->parsed()) {
      return run_solo(solo_options, json);
    }
    play_options.json = json;
    play_options.room = required_room(play_options.room, play_options.server);
    if (play_options.name.empty()) {
      play_options.name = ai::player_names[index_of(play_options.style.player)];
    }
    return bot::play(play_options);
  });
}
