#include "cli/verify.hpp"

#include "storage/replays.hpp"
#include "wire/text.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace linefall::cli {
namespace {

std::string outcome_json(const Replay& replay) {
  auto players = nlohmann::ordered_json::array();
  for (const ReplayBoard& board : replay.boards) {
    const Stats& stats = board.finish.stats;
    players.push_back({{"name", board.name},
                       {"place", board.finish.place},
                       {"time", board.finish.time.count()},
                       {"score", stats.score},
                       {"pieces", stats.pieces},
                       {"lines", stats.lines},
                       {"attack", stats.attack}});
  }
  return nlohmann::ordered_json{{"verified", true},
                                {"mode", name_of(replay.boards[0].entry.rules.mode)},
                                {"players", players}}
      .dump();
}

void print_outcome(const Replay& replay) {
  print_line(
      fmt::format("This {} game ends as recorded.", name_of(replay.boards[0].entry.rules.mode)));
  for (const ReplayBoard& board : replay.boards) {
    const Finish& finish = board.finish;
    print_line(fmt::format("{:>3}  {}  {}:{:02}.{:03}  score {}, {} pieces, {} lines, {} attack",
                           finish.place, fitted(board.name, player_name_limit.longest),
                           finish.time / 1min, finish.time % 1min / 1s, (finish.time % 1s).count(),
                           finish.stats.score, finish.stats.pieces, finish.stats.lines,
                           finish.stats.attack));
  }
}

} // namespace

Outcome verify(const std::string& file, Format format) {
  auto replay = load_replay(file);
  if (!replay) {
    return replay.problem();
  }
  if (const auto board = first_difference(*replay)) {
    return Problem{
        fmt::format("{}: the board of {} does not end as recorded, so the file has been altered",
                    file, in_quotes(replay->boards[index_of(*board)].name))};
  }
  std::ranges::stable_sort(replay->boards, {},
                           [](const ReplayBoard& board) { return board.finish.place; });
  format == Format::json ? print_line(outcome_json(*replay)) : print_outcome(*replay);
  return std::nullopt;
}

} // namespace linefall::cli
