#include "match/replay.hpp"

namespace linefall {
namespace {

std::vector<Finish> finishes_of(const Match& match) {
  const auto placings = match.placings();
  std::vector<Finish> finishes;
  for (const Board& board : match.boards()) {
    const GameState& state = board.game.state();
    finishes.push_back({.place = placings ? (*placings)[finishes.size()].place : 0,
                        .time = state.time,
                        .stats = state.stats,
                        .hash = hash_of(state)});
    finishes.back().stats.back_to_back_run = 0; // A replay of format 1 does not have it.
  }
  return finishes;
}

} // namespace

std::optional<Replay> replay_of(const Match& match) {
  Replay replay{.seed = match.seed()};
  StepWriter steps = match.steps();
  for (const Finish& finish : finishes_of(match)) {
    const auto id = static_cast<BoardId>(replay.boards.size());
    const Board& board = match.board(id);
    steps.add({id, finish.time, Step::Wait{}});
    replay.boards.push_back(
        {.entry = {board.game.rules(), std::max(board.side, 0), board.dealer.start()},
         .finish = finish});
  }
  replay.steps = steps.bytes();
  replay.basic_handling = steps.basic_handling();
  return steps.incomplete() ? std::nullopt : std::optional{std::move(replay)};
}

Match opening_of(const Replay& replay) {
  std::vector<Entry> entries;
  std::ranges::transform(replay.boards, std::back_inserter(entries), &ReplayBoard::entry);
  return Match{replay.seed, entries};
}

std::optional<BoardId> first_difference(const Replay& replay) {
  Match match = opening_of(replay);
  match.record_no_steps();
  for_each_step(replay.steps, replay.boards.size(), [&](const Step& step) {
    match.run(step);
    match.clear_reports();
  });
  const std::vector<Finish> finishes = finishes_of(match);
  for (std::size_t board = 0; board < finishes.size(); ++board) {
    if (finishes[board] != replay.boards[board].finish) {
      return static_cast<BoardId>(board);
    }
  }
  return std::nullopt;
}

} // namespace linefall
