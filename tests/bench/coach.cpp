// linefall-bench-coach: whether the coach's reviews are right, and how long one takes.
#include "coach/plan.hpp"
#include "program/program.hpp"
#include "storage/files.hpp"
#include "trials/trials.hpp"
#include "wire/replay_file.hpp"
#include "wire/rules_wire.hpp"

#include <cmath>
#include <fmt/format.h>
#include <thread>

using namespace linefall;

namespace {

struct Options {
  std::string part = "all";
  std::vector<Mode> modes{Mode::marathon, Mode::sprint, Mode::ultra, Mode::dig,
                          Mode::simple,   Mode::versus, Mode::league};
  std::optional<int> games;
  int seed = 1000;
  std::string duel_file;
};

ai::AutoPlayer named(std::string_view name) {
  return ai::auto_player_named(name).value();
}

void levels(const Options& options) {
  for (const Mode mode : options.modes) {
    std::string line = fmt::format("{:9} accuracy:", name_of(mode));
    for (const std::string_view level : std::span{ai::player_names}.subspan(1)) {
      double sum = 0;
      // A duel can be over after a few pieces.
      const int games = options.games.value_or(has_attacks(rules_for(mode)) ? 20 : 5);
      for (int game = 0; game < games; ++game) {
        sum += test::review_of(
                   test::replay_of(
                       {.mode = mode, .player = named(level), .seed = options.seed + game}))
                   .accuracy();
      }
      line += fmt::format("  {} {:.1f}", level, sum / games);
    }
    print_line(line);
  }
}

/// Not if the game was over by then, or the piece had no such place.
bool seals_a_hole(const Replay& replay, std::size_t piece) {
  Playback playback{replay};
  const coach::History history = coach::history_of(replay, playback, BoardId{});
  if (piece >= history.pieces.size()) {
    return false;
  }
  const coach::PlayedPiece& played = history.pieces[piece];
  return coach::sealed_holes_in(coach::plan_of(played.situation, {&played.move, 1})[0].grid) >
         coach::sealed_holes_in(played.situation.grid);
}

void blunders(const Options& options) {
  for (const Mode mode : options.modes) {
    int found = 0;
    const int games = options.games.value_or(100);
    for (int game = 0; game < games; ++game) {
      // The expert digs to the floor in some 25 pieces.
      const int piece = mode == Mode::dig ? 3 + game % 10 : 8 + game * 7 % 40;
      test::BotGame planted{.mode = mode,
                            .player = named("expert"),
                            .opponent = named("expert"),
                            .seed = options.seed + game,
                            .pieces = 60,
                            .blunder_at = piece};
      Replay replay = test::replay_of(planted);
      while (!seals_a_hole(replay, piece)) {
        planted.seed += games;
        replay = test::replay_of(planted);
      }
      const coach::Review review = test::review_of(replay);
      const std::vector<std::size_t> worst = review.mistakes(1);
      if (worst == std::vector<std::size_t>(1, piece)) {
        ++found;
        continue;
      }
      const auto verdict_on = [&](std::size_t index) {
        const coach::Judgement& judgement = review.judgements()[index].value();
        return fmt::format("piece {} loses {:.2f} ({})", index + 1, judgement.loss,
                           judgement.reason);
      };
      print_line(fmt::format("  game {}: {}; {}", game, verdict_on(piece),
                             worst.empty() ? "no mistake" : verdict_on(worst[0])));
    }
    print_line(fmt::format("{:9} the planted blunder is the worst mistake in {} of {} games",
                           name_of(mode), found, games));
  }
}

void moves(const Options& options) {
  for (const Mode mode : options.modes) {
    double sum = 0;
    double squares = 0;
    int count = 0;
    for (int game = 0; game < options.games.value_or(30); ++game) {
      const coach::Review review = test::review_of(
          test::replay_of({.mode = mode, .player = named("easy"), .seed = options.seed + game}));
      for (const std::size_t piece : review.mistakes(10)) {
        const coach::History& history = review.history();
        const double gain =
            test::outcome_of(history, piece, review.judgements()[piece].value().line.front()) -
            test::outcome_of(history, piece, history.pieces[piece].move);
        sum += gain;
        squares += gain * gain;
        ++count;
      }
    }
    const double mean = sum / count;
    print_line(fmt::format("{:9} the coach's move gains {:.2f} ± {:.2f} rows over {} flagged moves",
                           name_of(mode), mean,
                           1.96 * std::sqrt((squares / count - mean * mean) / count), count));
  }
}

/// Both boards, as the window does it: in the background, with a look at each frame.
void timing(const Options& options) {
  constexpr int three_minutes_of_pieces = 360;
  ai::AutoPlayer player = named("hard:downstack");
  player.pieces_per_second = 2;
  Replay replay;
  for (int seed = options.seed; replay.boards.empty() || replay.boards[0].finish.time < 179s;
       ++seed) {
    replay = test::replay_of(
        {.mode = Mode::league, .player = player, .seed = seed, .pieces = three_minutes_of_pieces});
  }
  if (const auto problem = options.duel_file.empty()
                               ? std::nullopt
                               : write_atomically(options.duel_file, encode_replay(replay))) {
    throw std::runtime_error{problem->why};
  }
  using Clock = std::chrono::steady_clock;
  const auto since = [](Clock::time_point start) {
    return std::chrono::duration<double>{Clock::now() - start}.count();
  };
  const auto start = Clock::now();
  const ai::Advisers advisers = ai::advisers_in_the_background();
  Playback playback{replay};
  double first_verdict = 0;
  double longest_call = 0;
  for (const int board : {0, 1}) {
    auto call = Clock::now();
    coach::Review review{coach::history_of(replay, playback, static_cast<BoardId>(board)),
                         advisers};
    for (; !review.done(); call = Clock::now()) {
      review.update();
      longest_call = std::max(longest_call, since(call));
      first_verdict =
          first_verdict == 0 && !review.mistakes(1).empty() ? since(start) : first_verdict;
      std::this_thread::sleep_for(16ms);
    }
  }
  print_line(
      fmt::format("a duel of {} s and {} pieces: reviewed in {:.1f} s, the first mistake marked "
                  "after {:.2f} s; "
                  "the longest work within a frame is {:.1f} ms",
                  replay.boards[0].finish.time / 1s,
                  replay.boards[0].finish.stats.pieces + replay.boards[1].finish.stats.pieces,
                  since(start), first_verdict, 1000 * longest_call));
}

const std::vector<std::pair<std::string, void (*)(const Options&)>> parts{
    {"time", timing}, {"levels", levels}, {"blunders", blunders}, {"moves", moves}};

} // namespace

int main(int argc, char** argv) {
  CLI::App app{"Measures the coach.", "linefall-bench-coach"};
  Options options;
  std::string mode;
  app.add_option("part", options.part, "One part (all)")->check(CLI::IsMember(parts));
  app.add_option("--mode", mode, "One mode (the six of version 0.1, and league)");
  app.add_option("--games", options.games,
                 "For levels (5, or 20 duels), blunders (100) or moves (30)")
      ->check(number_in(1, most));
  app.add_option("--seed", options.seed, "Chooses the games (1000)");
  app.add_option("--save-duel", options.duel_file, "Writes the replay that is timed");
  return run_program(app, argc, argv, [&]() -> Outcome {
    if (!mode.empty()) {
      const auto one = parse_mode(mode);
      if (!one) {
        return one.problem();
      }
      options.modes = {*one};
    }
    for (const auto& [name, run] : parts) {
      if (options.part == "all" || options.part == name) {
        run(options);
      }
    }
    return std::nullopt;
  });
}
