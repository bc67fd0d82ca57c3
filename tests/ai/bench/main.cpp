// linefall-bench-ai: the move generator's speed and the expert's strength, all on one thread and in
// CPU time. Other people's programs are measured beside ours when their commands are given.
#include "ai/placements.hpp"
#include "bot/reports.hpp"
#include "clock/cpu_time.hpp"
#include "program/program.hpp"

#include <fmt/core.h>

#include <sys/resource.h>

using namespace linefall;
using ai::Player;

namespace {

struct Options {
  std::string part = "all";
  std::vector<std::string> peers;
  std::optional<int> think_ms;
  int pieces = 5000;
  std::optional<int> games;
  Seed seed{1000};
  bool league = false;
  bool told_rules = false;

  Mode mode() const { return league ? Mode::league : Mode::versus; }
};

double seconds_in(ai::Micros time) {
  return std::chrono::duration<double>{time}.count();
}

double cpu_seconds_of_children() {
  rusage usage{};
  getrusage(RUSAGE_CHILDREN, &usage);
  return static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
         static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

void perft(const Options& options) {
  constexpr std::array queue{Piece::i, Piece::o, Piece::l, Piece::j, Piece::s, Piece::z, Piece::t};
  double ours = 0;
  for (const ai::Instructions set : ai::supported_instructions()) {
    const ai::Micros before = thread_cpu_time();
    const std::uint64_t ways = ai::perft({}, queue, set);
    ours = seconds_in(thread_cpu_time() - before);
    print_line(fmt::format("perft IOLJSZT, {}: {} in {:.2f} s",
                           ai::instruction_names[index_of(set)], ways, ours));
  }
  for (const std::string& peer : options.part == "perft" ? options.peers : Options{}.peers) {
    const double before = cpu_seconds_of_children();
    if (std::system(peer.c_str()) != 0) {
      throw std::runtime_error{peer + " failed"};
    }
    const double theirs = cpu_seconds_of_children() - before;
    print_line(
        fmt::format("{}: {:.2f} s; ours takes {:.2f} times that", peer, theirs, ours / theirs));
  }
}

bot::PlayerChoice guest(const std::string& command) {
  return {.player = Player::expert, .command = command};
}

void report_solo(const bot::SoloOptions& solo) {
  const bot::SoloResult result = bot::play_solo(solo, [&](int pieces) {
    show_progress(fmt::format("{}: {} pieces", name_of(solo.mode), pieces));
  });
  show_progress("");
  print_line(fmt::format("{}, {}: {}; {:.1f} ms of CPU a move{}", name_of(solo.mode),
                         solo.player.name(), describe(result),
                         1000 * seconds_in(result.cpu_time) / std::max(result.stats.pieces, 1),
                         result.forfeit ? "; it " + *result.forfeit : ""));
}

void solo(const Options& options) {
  bot::SoloOptions solo{.player = {Player::expert},
                        .thinking = {.think = Millis{options.think_ms.value_or(10)}},
                        .pieces = options.pieces,
                        .seed = options.seed};
  if (options.peers.empty()) {
    report_solo(solo);
  }
  for (const std::string& peer : options.peers) {
    solo.player = guest(peer);
    report_solo(solo);
  }
}

/// On a simulated clock at 3 pieces a second, so under each mode's real gravity.
void modes(const Options& options) {
  // Ten thousand lines, and a stack's worth more.
  constexpr int marathon_pieces = 25'050;
  for (const Mode mode : {Mode::sprint, Mode::ultra, Mode::dig, Mode::marathon}) {
    for (const Player player : {Player::classic, Player::expert}) {
      const int think_ms = options.think_ms.value_or(mode == Mode::marathon ? 1 : 10);
      report_solo({.player = {player},
                   .thinking = {.think = Millis{think_ms}},
                   .mode = mode,
                   .pieces = marathon_pieces,
                   .pieces_per_second = 3,
                   .seed = options.seed});
    }
  }
}

void report_arena(const bot::ArenaOptions& arena) {
  const auto standings = play_arena(arena, [&](const bot::Duel& duel, const auto& so_far) {
    show_progress("");
    if (duel.forfeits[0] || duel.forfeits[1]) {
      print_line(describe(duel, arena.players));
    }
    show_progress(score_line(so_far));
  });
  show_progress("");
  print_line(describe(standings, arena.players));
}

/// Each level against the one below, each at its own pace.
void levels(const Options& options) {
  for (std::size_t level = index_of(Player::easy); level < ai::player_names.size(); ++level) {
    report_arena({.players = {{{static_cast<Player>(level)}, {static_cast<Player>(level - 1)}}},
                  .mode = options.mode(),
                  .games = options.games.value_or(100),
                  .own_paces = true,
                  .seed = options.seed});
  }
}

/// Each style against the plain player of its level, since a style shows only under attack.
void styles(const Options& options) {
  for (const Player player : {Player::beginner, Player::medium, Player::expert}) {
    for (std::size_t style = index_of(ai::Style::balanced); style < ai::style_names.size();
         ++style) {
      const bot::ArenaOptions arena{
          .players = {{{.player = player, .style = static_cast<ai::Style>(style)},
                       {.player = player, .style = ai::Style::balanced}}},
          .thinking = {.nodes = player == Player::expert ? std::optional{10'000} : std::nullopt},
          .mode = options.mode(),
          .games = options.games.value_or(20),
          .seed = options.seed};
      const std::string report = describe(play_arena(arena), arena.players);
      print_line(report.substr(0, report.find('\n', report.find('\n') + 1)));
    }
  }
}

void duels(const Options& options) {
  for (const std::string& peer : options.peers) {
    report_arena({.players = {{{Player::expert}, guest(peer)}},
                  .thinking = {.think = Millis{options.think_ms.value_or(10)},
                               .blindness = {.rules = !options.told_rules,
                                             .garbage = true,
                                             .opponent = true}},
                  .mode = options.mode(),
                  .games = options.games.value_or(100),
                  .seed = options.seed});
  }
}

const std::vector<std::pair<std::string, void (*)(const Options&)>> parts{
    {"perft", perft},   {"solo", solo},     {"modes", modes},
    {"levels", levels}, {"styles", styles}, {"duels", duels}};

} // namespace

int main(int argc, char** argv) {
  CLI::App app{"Measures the auto-players.", "linefall-bench-ai"};
  app.footer("Examples:\n"
             "  linefall-bench-ai perft --peer './their-perft IOLJSZT'\n"
             "  linefall-bench-ai duels --peer ./their-bot --games 100");
  Options options;
  app.add_option("part", options.part, "One part (all)")->check(CLI::IsMember(parts));
  app.add_option("--peer", options.peers, "A command: a count for perft, a bot for solo or duels");
  app.add_option("--think-ms", options.think_ms, "CPU time a move (10; marathon 1)")
      ->check(number_in(1, 10'000));
  app.add_option("--pieces", options.pieces, "For solo (5000)")->check(number_in(1, most));
  app.add_option("--games", options.games, "For levels and duels (100), or styles (20)")
      ->check(number_in(1, most));
  app.add_flag("--league", options.league, "Levels, styles and duels by the rules of league");
  app.add_flag("--told-rules", options.told_rules,
               "In duels, our expert is blind to all but the rules");
  app.add_option("--seed", options.seed, "Chooses the games (1000)")->type_name("N");
  return run_program(app, argc, argv, [&]() -> Outcome {
    if (options.part == "duels" && options.peers.empty()) {
      return Problem{"duels needs an opponent: give --peer COMMAND"};
    }
    for (const auto& [name, run] : parts) {
      if (options.part == "all" || options.part == name) {
        run(options);
      }
    }
    return std::nullopt;
  });
}
