#include "game/replays/replay_summary.hpp"

#include "game/play/round_text.hpp"
#include "game/render/wording.hpp"
#include "language/translate.hpp"

namespace linefall::game {
namespace {

std::string who_won(const Replay& replay) {
  const ReplayBoard* winner = nullptr;
  for (const ReplayBoard& board : replay.boards) {
    if (board.finish.place != 1) {
      continue;
    }
    if (winner != nullptr && (board.entry.team == 0 || board.entry.team != winner->entry.team)) {
      return std::string{tr("A draw")};
    }
    winner = &board;
  }
  if (winner == nullptr) {
    return std::string{tr("No winner")};
  }
  return tr_in("the winner's name", "{} wins", side_name(winner->entry.team, winner->name));
}

std::string who_played(const Replay& replay) {
  const std::vector<ReplayBoard>& boards = replay.boards;
  if (boards.size() == 1) {
    return boards[0].auto_mode ? tr("{}, in auto mode", boards[0].name) : boards[0].name;
  }
  return boards.size() == 2 ? tr("{} vs {}", boards[0].name, boards[1].name)
                            : tr_n("{} player", "{} players", boards.size());
}

} // namespace

Overlay ending_of(const Replay& replay) {
  const ReplayBoard& first = replay.boards.front();
  if (replay.boards.size() > 1) {
    return {.headline = std::string{tr("ROUND OVER")}, .below = who_won(replay)};
  }
  return solo_result_overlay(first.entry.rules, first.finish.stats, first.finish.time);
}

ReplaySummary summary_of(const Replay& replay) {
  ReplaySummary summary{.mode = replay.boards.front().entry.rules.mode,
                        .players = who_played(replay),
                        .outcome = ending_of(replay).below,
                        .date = date_text(replay.date, "%Y-%m-%d %H:%M")};
  for (const ReplayBoard& board : replay.boards) {
    summary.length = std::max(summary.length, board.finish.time);
  }
  return summary;
}

} // namespace linefall::game
