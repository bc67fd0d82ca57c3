// linefall-bot: the headless player.
#include "bot/play.hpp"
#include "bot/reports.hpp"
#include "bot/tbp/serve.hpp"
#include "program/program.hpp"
#include "storage/files.hpp"

#include <iostream>

using namespace linefall;

namespace {

constexpr int longest_thought_ms = 10'000;
constexpr int most_nodes = 300'000'000;

const std::string players_help = "tbp:COMMAND, " + ai::auto_player_choices();

CLI::Option* add_player(CLI::App& command, const std::string& flag, bot::PlayerChoice& player,
                        const std::string& help) {
  const auto read = [&player, flag](const std::string& text) {
    const auto parsed = bot::parse_player(text);
    if (!parsed) {
      throw CLI::ValidationError{flag, parsed.why()};
    }
    player = *parsed;
  };
  return command.add_option_function<std::string>(flag, read, help)->type_name("PLAYER");
}

void add_budget(CLI::App& command, bot::Thinking& thinking) {
  command
      .add_option_function<int>(
          "--think-ms", [&](int time) { thinking.think = Millis{time}; },
          "CPU time for each move (by level; 20 for a tbp: player)")
      ->check(number_in(1, longest_thought_ms));
  command.add_option("--nodes", thinking.nodes, "Positions for each move of ours: repeatable")
      ->check(number_in(1, most_nodes));
}

void add_thinking(CLI::App& command, bot::Thinking& thinking) {
  add_budget(command, thinking);
  command
      .add_option_function<int>(
          "--timeout-ms", [&](int time) { thinking.patience = Millis{time}; },
          "A tbp: player forfeits if a reply takes longer (10000)")
      ->check(number_in(1, most));
  command.add_flag("--trace", thinking.trace, "Show a tbp: player's messages and stderr on stderr");
}

template <typename Pace> void add_pace(CLI::App& command, Pace& pace, const std::string& help) {
  command.add_option("--pps", pace, help)->check(number_in(ai::slowest_pace, ai::fastest_pace));
}

void add_mode(CLI::App& command, Mode& mode) {
  std::vector<std::string> modes(all_modes.size());
  std::ranges::transform(all_modes, modes.begin(), [](Mode each) { return name_of(each); });
  command
      .add_option_function<std::string>(
          "--mode", [&mode](const std::string& name) { mode = mode_from_name(name).value(); },
          "The rules and goal of another mode than versus")
      ->check(CLI::IsMember(modes));
}

CLI::App* add_play(CLI::App& app, bot::PlayOptions& options) {
  CLI::App* play = app.add_subcommand("play", "Play in a room of a server");
  add_address_option(*play, "--server", options.server, "host, host:port or a URL")->required();
  CLI::Option* room = play->add_option("--room", options.room, "The room to join or create");
  play->add_flag("--quick-match", options.quick_match, "Play other bots from the queue instead")
      ->excludes(room);
  play->add_flag("--ranked-set", options.ranked_set, "Ask the queue for a set, and not one round")
      ->needs("--quick-match");
  play->add_option("--password", options.password,
                   "The room's password, and by default the server's");
  play->add_option("--name", options.name, "The name to play under (the player's)");
  play->add_flag("--claim", options.claim,
                 "Claim the name, or sign in to it, for records and a rating");
  play->add_option("--tournament", options.tournament,
                   "Enter this tournament, and play each series")
      ->type_name("ID")
      ->check(number_in(1, most))
      ->needs("--claim")
      ->excludes("--room", "--quick-match");
  play->add_option("--data-dir", options.data_dir, "The folder for the secrets of claimed names")
      ->type_name("DIR");
  add_server_password_option(*play, options.server_password);
  play->add_option("--settings", options.settings, "Settings for a room that is new, as JSON")
      ->excludes("--quick-match", "--tournament");
  add_player(*play, "--player", options.player, players_help + " (classic)");
  add_pace(*play, options.pieces_per_second, "Pieces a second (by level, or 2)");
  add_thinking(*play, options.thinking);
  play->add_option("--count", options.count, "How many bots (1)")->check(number_in(1, 1000));
  play->add_option("--code", options.code, "A moderator's code, for a name whose secret is lost")
      ->needs("--claim")
      ->excludes("--count");
  play->add_option("--matches", options.matches, "Leave after this many (never)")
      ->check(number_in(1, most));
  return play;
}

CLI::App* add_ladder(CLI::App& app, bot::PlayOptions& options, std::vector<std::string>& entrants) {
  CLI::App* ladder = app.add_subcommand(
      "ladder", "Keep several bots playing rated matches, through restarts and crashes");
  ladder->add_option("bots", entrants, "NAME=PLAYER, or one of our players under its own name")
      ->required();
  add_address_option(*ladder, "--server", options.server, "host, host:port or a URL")->required();
  add_server_password_option(*ladder, options.server_password);
  ladder->add_flag("--ranked-set", options.ranked_set, "Play sets, and not single rounds");
  ladder->add_option("--data-dir", options.data_dir, "The folder for the secrets of their names")
      ->type_name("DIR");
  add_pace(*ladder, options.pieces_per_second, "Pieces a second, for all (by level, or 2)");
  add_thinking(*ladder, options.thinking);
  ladder->add_option("--matches", options.matches, "Each leaves after this many (never)")
      ->check(number_in(1, most));
  return ladder;
}

void add_blindness(CLI::App& command, ai::Blindness& blindness) {
  const auto hide = [&blindness](const std::string& part) {
    blindness.rules = blindness.rules || part == "all" || part == "rules";
    blindness.garbage = blindness.garbage || part == "all" || part == "garbage";
    blindness.opponent = blindness.opponent || part == "all" || part == "opponent";
  };
  const std::string help = "Hide from our players what a standard bot is not told; "
                           "--blind=garbage,opponent hides only those";
  command.add_flag("--blind{all}", help)
      ->delimiter(',')
      ->check(CLI::IsMember({"all", "rules", "garbage", "opponent"}).description(""))
      ->each(hide);
}

CLI::App* add_solo(CLI::App& app, bot::SoloOptions& options) {
  CLI::App* solo = app.add_subcommand("solo", "Play alone: versus rules, no clock, no server");
  add_player(*solo, "--player", options.player, players_help + " (classic)");
  solo->add_option("--pieces", options.pieces, "Stop after this many (1000)")
      ->check(number_in(1, most));
  solo->add_option("--seed", options.seed, "Chooses the pieces (0)")->type_name("N");
  add_mode(*solo, options.mode);
  add_pace(*solo, options.pieces_per_second, "Run a simulated clock, at these pieces a second");
  add_thinking(*solo, options.thinking);
  return solo;
}

CLI::App* add_arena(CLI::App& app, bot::ArenaOptions& options) {
  CLI::App* arena = app.add_subcommand("arena", "Duels at equal speed on a simulated clock");
  add_player(*arena, "first", options.players[0], players_help)->required();
  add_player(*arena, "second", options.players[1], "Its opponent")->required();
  arena->add_option("--games", options.games, "How many (100)")->check(number_in(1, most));
  arena->add_option("--seed", options.seed, "Chooses the games (0)")->type_name("N");
  add_mode(*arena, options.mode);
  add_pace(*arena, options.pieces_per_second, "Pieces a second, for both (2)");
  arena->add_flag("--own-paces", options.own_paces, "Each level plays at its own pace instead")
      ->excludes("--pps");
  add_blindness(*arena, options.thinking.blindness);
  add_thinking(*arena, options.thinking);
  return arena;
}

Outcome run_play(bot::PlayOptions options) {
  options.room =
      options.quick_match || options.tournament ? "" : required_room(options.room, options.server);
  if (options.name.empty()) {
    options.name = options.player.command.empty() ? options.player.name() : "tbp bot";
  }
  return bot::play(options);
}

Outcome run_solo(const bot::SoloOptions& options, bool json) {
  catch_interrupts();
  const bot::SoloResult result = bot::play_solo(options, [&](int pieces) {
    show_progress(std::to_string(pieces) + " of " + std::to_string(options.pieces) + " pieces");
  });
  show_progress("");
  print_line(json ? to_json(result) : describe(result));
  if (result.forfeit) {
    return Problem{options.player.name() + " forfeits: it " + *result.forfeit};
  }
  return interrupted() ? Outcome{Problem{"interrupted; the figures are for the pieces so far"}}
                       : std::nullopt;
}

Outcome run_arena(const bot::ArenaOptions& options, bool json) {
  catch_interrupts();
  const std::string of_all = " of " + std::to_string(options.games) + " games";
  show_progress("0" + of_all);
  const auto standings = play_arena(options, [&](const bot::Duel& duel, const auto& so_far) {
    show_progress("");
    print_line(json ? to_json(duel) : describe(duel, options.players));
    show_progress(std::to_string(duel.number) + of_all + ": " + score_line(so_far));
  });
  show_progress("");
  print_line(json ? to_json(standings) : describe(standings, options.players));
  return interrupted() ? Outcome{Problem{"interrupted; the figures are for the games so far"}}
                       : std::nullopt;
}

} // namespace

int main(int argc, char** argv) {
  CLI::App app{"Plays Linefall without a window.", "linefall-bot"};
  app.require_subcommand(1)->fallthrough();
  bot::PlayOptions play_options{.data_dir = standard_folders().data};
  std::vector<std::string> entrants;
  bot::SoloOptions solo_options;
  bot::ArenaOptions arena_options;
  bot::Thinking tbp_thinking;
  bool json = false;
  const CLI::App* play = add_play(app, play_options);
  const CLI::App* ladder = add_ladder(app, play_options, entrants);
  const CLI::App* solo = add_solo(app, solo_options);
  const CLI::App* arena = add_arena(app, arena_options);
  add_budget(*app.add_subcommand("tbp", "Be the expert for another program, on stdin and stdout"),
             tbp_thinking);
  add_json_flag(app, json);
  add_examples(
      app, {"linefall-bot play --server localhost --room club --player medium",
            "linefall-bot play --server localhost --room club --player 'tbp:node bot.js'",
            "linefall-bot play --server localhost --room load --count 20 --matches 3 --json",
            R"(linefall-bot play --server localhost --room cup --settings '{"firstTo": 3}')",
            "linefall-bot play --server localhost --quick-match --claim --name Tin",
            "linefall-bot play --server localhost --tournament 1 --claim --name Tin",
            "linefall-bot ladder --server localhost Tin='tbp:node bot.js' hard medium:spins",
            "linefall-bot solo --player expert --pieces 1000 --seed 7",
            "linefall-bot arena expert 'tbp:./my-bot' --games 20 --think-ms 20",
            "linefall-bot arena hard medium --mode league --games 20",
            "linefall-bot arena expert 'tbp:./my-bot' --mode league --blind",
            "linefall-bot arena hard:combo medium --own-paces", "linefall-bot tbp --think-ms 50"});

  return run_program(app, argc, argv, [&]() -> Outcome {
    play_options.json = json;
    if (play->parsed() || ladder->parsed()) {
      return play->parsed() ? run_play(play_options) : bot::run_ladder(play_options, entrants);
    }
    if (solo->parsed()) {
      return run_solo(solo_options, json);
    }
    if (arena->parsed()) {
      return run_arena(arena_options, json);
    }
    return bot::tbp::serve(auto_player_of({ai::Player::expert}, tbp_thinking), std::cin, std::cout);
  });
}
