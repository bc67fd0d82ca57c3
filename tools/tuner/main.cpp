// linefall-tune: trains the expert's networks by self-play, and tries weights and stakes in duels.
#include "ai/elo.hpp"
#include "ai/players.hpp"
#include "program/program.hpp"
#include "tuner/recipe_run.hpp"
#include "tuner/weights.hpp"

#include <thread>

#include <fmt/core.h>

using namespace linefall;
using namespace linefall::tuner;

namespace {

struct TrainOptions {
  Course course;
  std::string from;
  std::string out;
};

struct DuelOptions {
  std::array<std::string, 2> files;
  Brain first{.effort = ai::effort_of({.player = ai::Player::expert})};
  Mode mode = Mode::versus;
  int games = 100;
  std::int64_t nodes = 5000;
  std::uint64_t seed = 1;
};

void add_stakes(CLI::App& command, ai::Stakes& stakes) {
  const auto add = [&](const std::string& flag, ai::Worth& worth, const std::string& help) {
    command.add_option(flag, worth, help + ", in 1024ths of a row")
        ->capture_default_str()
        ->check(number_in(-1000 * ai::one_row, 1000 * ai::one_row));
  };
  add("--cancelled-row", stakes.cancelled_row, "A pending row that is cancelled");
  add("--attack", stakes.attack, "An attack, besides its rows");
  add("--finishing-row", stakes.finishing_row, "A row that lifts the rival over the brink");
  add("--top-out", stakes.top_out, "A top-out");
  command.add_option("--brink", stakes.brink, "The height at which a rival is in danger")
      ->capture_default_str()
      ->check(number_in(0, field_height));
  command.add_option("--patience", stakes.patience, "A reward one piece later, in 1024ths")
      ->capture_default_str()
      ->check(number_in(512, 1024));
}

void add_league(CLI::App& command, Mode& mode) {
  command.add_flag_callback(
      "--league", [&] { mode = Mode::league; }, "By the rules of league");
}

CLI::App* add_all(CLI::App& app, RecipeRun& run) {
  CLI::App* all = app.add_subcommand("all", "Train every file of weights from nothing, or resume");
  all->add_option("--work", run.work, "The folder for the result of each lesson")->required();
  all->add_option("--out", run.out, "The folder for the finished files")->required();
  run.threads = static_cast<int>(std::max(std::thread::hardware_concurrency(), 1U));
  all->add_option("--threads", run.threads, "Lessons at a time (one for each core)")
      ->check(number_in(1, 64));
  return all;
}

CLI::App* add_train(CLI::App& app, TrainOptions& options) {
  CLI::App* train =
      app.add_subcommand("train", "Learn by self-play; the same flags learn the same");
  train->option_defaults()->always_capture_default();
  Course& course = options.course;
  train->add_option("out", options.out, "The file of weights to write")->required();
  train->add_option("--from", options.from, "Weights to start from, in place of random ones");
  train->add_flag_callback(
      "--score", [&] { course.goal = ai::Goal::score; }, "Play alone for points, not in duels");
  train->add_option("--pieces", course.pieces, "How many to play")->check(number_in(1, most));
  train->add_option("--sight", course.sight, "The most pieces in a plan")->check(number_in(1, 6));
  train->add_option("--nodes", course.nodes_a_piece, "For each piece")->check(number_in(1, most));
  train->add_option("--first-rate", course.first_rate, "Of learning")->check(number_in(1e-7, 1.));
  train->add_option("--last-rate", course.last_rate, "Of learning")->check(number_in(1e-7, 1.));
  train->add_option("--seed", course.seed, "Chooses the games");
  train->add_flag("--wells", course.wells, "Start some games round a wide well");
  add_league(*train, course.mode);
  add_stakes(*train, course.stakes);
  return train;
}

void add_duel(CLI::App& app, DuelOptions& options) {
  CLI::App* duel =
      app.add_subcommand("duel", "Play weights against others; stakes are the first's");
  duel->option_defaults()->always_capture_default();
  duel->add_option("first", options.files[0], "A file of weights")->required();
  duel->add_option("second", options.files[1], "Its opponent's")->required();
  duel->add_option("--games", options.games, "How many")->check(number_in(1, most));
  duel->add_option("--nodes", options.nodes, "For each move")->check(number_in(1, most));
  duel->add_option("--seed", options.seed, "Chooses the games");
  add_league(*duel, options.mode);
  add_stakes(*duel, options.first.stakes);
}

Outcome run_all(RecipeRun run) {
  print_line("lesson              seconds  alone  in duels  pieces a top-out  error");
  run.report = [](const std::string& name, const Progress& progress, double seconds) {
    print_line(fmt::format("{:19} {:7.0f} {:6.3f} {:9.3f} {:17.0f} {:6.2f}", name, seconds,
                           progress.solo_reward, progress.duel_attack,
                           progress.duel_pieces_a_top_out, progress.error));
  };
  return run_recipe(standard_recipe(), run);
}

Outcome run_train(const TrainOptions& options) {
  Learner learner{ai::Dice{options.course.seed}};
  if (!options.from.empty()) {
    const auto start = read_weights(options.from);
    if (!start) {
      return start.problem();
    }
    learner = Learner{**start};
  }
  const auto network = std::make_unique<ai::Network>();
  learner.write_to(*network);
  Outcome problem = write_weights(options.out, *network);
  if (!problem) {
    print_line("   pieces  alone  in duels  pieces a top-out  error");
    train(learner, *network, options.course, [&](const Progress& progress) {
      print_line(fmt::format("{:9} {:6.3f} {:9.3f} {:17.0f} {:6.2f}", progress.pieces,
                             progress.solo_reward, progress.duel_attack,
                             progress.duel_pieces_a_top_out, progress.error));
      problem = write_weights(options.out, *network);
    });
  }
  return problem;
}

Outcome run_duel(const DuelOptions& options) {
  const std::array networks{read_weights(options.files[0]), read_weights(options.files[1])};
  std::array brains{options.first, DuelOptions{}.first};
  for (std::size_t side = 0; side < brains.size(); ++side) {
    if (!networks[side]) {
      return networks[side].problem();
    }
    brains[side].network = networks[side]->get();
    brains[side].effort.budget = {.nodes = options.nodes};
  }
  ai::Dice dice{options.seed};
  Tally tally;
  for (int game = 0; game < options.games; ++game) {
    show_progress(
        fmt::format("{} of {} games: {} to {}", game, options.games, tally.wins[0], tally.wins[1]));
    duel(rules_for(options.mode), brains, dice.roll(), tally);
  }
  show_progress("");
  const auto [wins, losses] = tally.wins;
  const ai::Elo elo = ai::elo_of(wins, losses, options.games - wins - losses);
  const auto pieces = static_cast<double>(tally.pieces);
  print_line(fmt::format("{} to {}, Elo {:+.0f} ({:+.0f} to {:+.0f}); attack a piece {:.3f} to "
                         "{:.3f}; {:.0f} pieces a game",
                         wins, losses, elo.estimate, elo.low, elo.high, tally.attack[0] / pieces,
                         tally.attack[1] / pieces, pieces / options.games));
  return std::nullopt;
}

} // namespace

int main(int argc, char** argv) {
  CLI::App app{"Tunes the expert by playing.", "linefall-tune"};
  app.footer("Examples:\n"
             "  linefall-tune all --work build/lessons --out shared/ai/weights\n"
             "  linefall-tune train new.bin --from shared/ai/weights/versus.bin --pieces 1000000\n"
             "  linefall-tune duel new.bin shared/ai/weights/versus.bin --games 400");
  app.require_subcommand(1);
  TrainOptions train_options;
  DuelOptions duel_options;
  RecipeRun recipe_run;
  const CLI::App* all = add_all(app, recipe_run);
  const CLI::App* train = add_train(app, train_options);
  add_duel(app, duel_options);
  return run_program(app, argc, argv, [&] {
    if (all->parsed()) {
      return run_all(recipe_run);
    }
    return train->parsed() ? run_train(train_options) : run_duel(duel_options);
  });
}
