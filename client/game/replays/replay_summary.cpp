#include "game/replays/replay_summary.hpp"

#include "game/play/round_text.hpp"
#include "game/render/wording.hpp"

#include <fmt/core.h>

namespace linefall::game {
namespace {

std::string who_won(const Replay& replay) {
  const ReplayBoard* winner = nullptr;
  for (const ReplayBoard& board : replay.boards) {
    if (board.finish.place != 1) {
      continue;
    }
    if (winner != nullptr && (board.entry.team == 0 || board.entry.team != winner->entry.team)) {
      return "A draw";
    }
    winner = &board;
  }
  if (winner == nullptr) {
    return "No winner";
  }
  return (winner->entry.team > 0 ? fmt::format("Team {}", winner->entry.team) : winner->name) +
         " wins";
}

std::string who_played(const Replay& replay) {
  const std::vector<ReplayBoard>& boards = replay.boards;
  if (boards.size() == 1) {
    return boards[0].name + (boards[0].auto_mode ? ", in auto mode" : "");
  }
  return boards.size() == 2 ? boards[0].name + " vs " + boards[1].name
                            : fmt::format("{} players", boards.size());
}

} // namespace

Overlay ending_of(const Replay& replay) {
  const ReplayBoard& first = replay.boards.front();
  if (replay.boards.size() > 1) {
    return {.headline = "ROUND OVER", .below = who_won(replay)};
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
