// linefall-bench-store [GAMES]: how long the real server's pages take with a million stored games,
// and how large a duel's replay is.
#include "load/key_presses.hpp"
#include "store/accounts.hpp"
#include "store/results.hpp"
#include "store/sqlite.hpp"
#include "support/process.hpp"
#include "wire/replay_file.hpp"

#include <fmt/core.h>

using namespace linefall;
using namespace linefall::server;
using namespace linefall::test;

namespace {

constexpr int games_per_player = 20;
constexpr int games_per_transaction = 50'000;

/// Half are rated duels. Player 1 is in one game of ten, and nobody plays `simple`.
MatchRecord random_game(int number, int players, Dice& dice) {
  constexpr std::array solo_modes{Mode::marathon, Mode::sprint, Mode::ultra, Mode::dig};
  MatchRecord record{.key = fmt::format("{:016x}{:016x}", dice.word(), dice.word()),
                     .date = number * 30s,
                     .room = "club",
                     .listed = true,
                     .mode = dice.one_in(2) ? Mode::versus : solo_modes[dice.between(0, 3)],
                     .counts = true};
  const int first = dice.one_in(10) ? 1 : dice.between(2, players - 1);
  for (int board = 0; board < (record.mode == Mode::versus ? 2 : 1); ++board) {
    MatchRecord::Line& line = record.lines.emplace_back(
        MatchRecord::Line{AccountId{board == 0 ? first : dice.between(first + 1, players)}});
    line.standing.set_place(board + 1);
    line.standing.set_won(board == 0);
    line.standing.set_time(dice.between(20'000, 300'000));
    line.standing.mutable_stats()->set_score(dice.between(1, 900'000));
  }
  return record;
}

void fill(const std::filesystem::path& file, int games) {
  Sqlite database{file};
  database.run("PRAGMA cache_size = -500000");
  Dice dice{1};
  const int players = games / games_per_player;
  database.transact([&] {
    for (int player = 1; player <= players; ++player) {
      accounts::claim(database, {.name = fmt::format("player{}", player)}, std::to_string(player),
                      0ms);
    }
  });
  for (int number = 0; number < games;) {
    database.transact([&] {
      for (const int end = std::min(games, number + games_per_transaction); number < end;
           ++number) {
        results::add_match(database, random_game(number, players, dice));
      }
    });
  }
}

void time_page(const ServerProcess& server, const std::string& target) {
  std::vector<double> times;
  std::string page;
  for (int repeat = 0; repeat < 21; ++repeat) {
    const auto start = std::chrono::steady_clock::now();
    page = server.get(target);
    times.push_back(
        std::chrono::duration<double, std::milli>{std::chrono::steady_clock::now() - start}
            .count());
  }
  const double first = times.front();
  std::ranges::sort(times);
  fmt::print("{:>8.2f}  {:>9.2f}  {:>6}  {}  {}\n", first, times[times.size() / 2], page.size(),
             page.substr(9, 3), target);
}

/// Nothing if a board is out before the time.
std::optional<std::size_t> replay_size(std::uint64_t seed, Millis time) {
  const Entry entry{rules_for(Mode::versus)};
  Match match{Seed{seed}, std::array{entry, entry}};
  Dice dice{seed};
  match.start();
  match.apply(BoardId{0}, fingers_handling);
  match.apply(BoardId{1}, fingers_handling);
  std::array<std::deque<KeyPress>, 2> plans;
  for (Millis now{}; now <= time && !match.placings(); ++now) {
    for (const BoardId id : {BoardId{0}, BoardId{1}}) {
      std::deque<KeyPress>& plan = plans[index_of(id)];
      const Game& game = match.board(id).game;
      match.advance(id, now);
      match.accept_all(id);
      if (plan.empty() && game.state().falling) {
        plan = plan_presses(game, now, dice);
      } else if (!plan.empty() && plan.front().at <= now) {
        match.release_keys(id);
        match.apply(id, plan.front().action);
        if (!plan.front().held) {
          match.release_keys(id);
        }
        plan.pop_front();
      }
    }
  }
  return match.placings() ? std::nullopt
                          : std::optional{encode_replay(replay_of(match).value()).size()};
}

} // namespace

int main(int argc, char** argv) try {
  std::optional<std::size_t> bytes;
  for (std::uint64_t seed = 1; !bytes; ++seed) {
    bytes = replay_size(seed, 3min);
  }
  fmt::print("The replay of a 3-minute duel at 2 pieces a second has {} bytes.\n", *bytes);

  const int games = argc > 1 ? std::stoi(argv[1]) : 1'000'000;
  const TemporaryFolder data;
  fill(data.path() / "linefall.sqlite", games);
  fmt::print("{} games of {} players take {} MB, without replays.\n", games,
             games / games_per_player,
             std::filesystem::file_size(data.path() / "linefall.sqlite") / 1'000'000);
  const ServerProcess server{{"--data-dir", data.path()}};
  fmt::print("first ms  median ms   bytes\n");
  const int deep = games / games_per_player * 3 / 4;
  for (const std::string& target : std::vector<std::string>{
           "leaderboard/sprint", fmt::format("leaderboard/sprint?limit=100&offset={}", deep),
           "leaderboard/versus", fmt::format("leaderboard/versus?limit=100&offset={}", deep),
           "matches", "matches?limit=100&before=1000", "matches?mode=simple",
           "matches?player=player1&limit=100", "matches?player=player1&mode=simple",
           "matches?player=player7", "players/player1", "players/player7"}) {
    time_page(server, "/api/" + target);
  }
  return 0;
} catch (const std::exception& error) {
  fmt::print(stderr, "linefall-bench-store: {}\n", error.what());
  return 1;
}
