#include "simulation/audit.hpp"

#include "match/playback.hpp"
#include "wire/replay_file.hpp"

#include <fmt/core.h>

namespace linefall::test {
namespace {

/// Rows of the deliveries of one kind that the board never accepted.
template <typename Kind> int rows_in_flight(const Board& board) {
  int rows = 0;
  for (const InFlight& each : board.in_flight) {
    const auto* garbage = std::get_if<Kind>(&each.delivery.what);
    rows += garbage != nullptr ? garbage->rows : 0;
  }
  return rows;
}

Finding audit_attacks(const Match& match) {
  int sent = 0;
  int accounted = 0;
  for (const Board& board : match.boards()) {
    const GameState& state = board.game.state();
    const Ledger& ledger = board.ledger;
    sent += ledger.sent;
    accounted += ledger.cancelled + ledger.entered + total_rows(state.pending) +
                 rows_in_flight<ReceiveGarbage>(board);
    // A board's own attack was sent, or cancelled something, or had nobody left to go to.
    const int spent = ledger.sent + ledger.cancelled + rows_in_flight<WithdrawGarbage>(board);
    const bool had_targets = std::ranges::any_of(match.boards(), [&](const Board& other) {
      return has_attacks(board.game.rules()) && other.side != board.side && !other.game.over();
    });
    if (spent > state.stats.attack || (had_targets && spent != state.stats.attack)) {
      return fmt::format("a board attacked {} rows and spent {}", state.stats.attack, spent);
    }
  }
  if (sent != accounted) {
    return fmt::format("{} rows were sent, and {} were cancelled, entered, pending or dropped",
                       sent, accounted);
  }
  return std::nullopt;
}

Finding audit_cells(const Board& board) {
  const GameState& state = board.game.state();
  const Rules& rules = board.game.rules();
  const int dealt = std::max(rules.starting_garbage, rules.garbage_goal.value_or(0));
  const int garbage = dealt - static_cast<int>(state.dig_holes.size()) + board.ledger.entered;
  const int given = board.dealer.start() ? count_cells(board.dealer.start()->stack) : 0;
  const int expected = given + 4 * state.stats.pieces + 9 * garbage - 10 * state.stats.lines;
  if (state.ending != Ending::buried && count_cells(state.stack) != expected) {
    return fmt::format("a stack has {} cells, not {}", count_cells(state.stack), expected);
  }
  return std::nullopt;
}

/// More is better.
auto merit_of(const pb::Standing& standing, const Rules& rules) {
  const pb::Stats& stats = standing.stats();
  const bool reached = standing.ending() == pb::ENDING_GOAL;
  using Merit = std::array<std::int64_t, 4>;
  if (has_attacks(rules)) {
    return reached ? Merit{standing.time(), 1, stats.attack(), stats.lines()}
                   : Merit{standing.time()};
  }
  const int stayed = standing.ending() != pb::ENDING_FORFEIT ? 1 : 0;
  if (!goes_by_time(rules)) {
    return Merit{stayed, stats.score()};
  }
  return reached ? Merit{stayed, 1, -standing.time()}
                 : Merit{stayed, 0, rules.line_goal ? stats.lines() : stats.garbage_cleared()};
}

Finding audit_places(const pb::RoundEnded& result, const Rules& rules) {
  const auto& standings = result.standings();
  if (result.aborted()) {
    return std::nullopt;
  }
  if (standings[0].place() != 1) {
    return "nobody is first";
  }
  for (const pb::Standing& one : standings) {
    if (one.ending() == pb::ENDING_UNSPECIFIED && !one.won()) {
      return "a survivor has not won";
    }
    for (const pb::Standing& other : standings) {
      if (one.team() == 0 &&
          (merit_of(one, rules) > merit_of(other, rules)) != (one.place() < other.place())) {
        return "places do not follow the rules' objective";
      }
    }
  }
  return std::nullopt;
}

} // namespace

Finding audit_replay(const Match& match) {
  const auto replay = decode_replay(encode_replay(replay_of(match).value()));
  if (!replay) {
    return "its replay cannot be read: " + replay.why();
  }
  if (first_difference(*replay)) {
    return "its replay does not verify";
  }
  Playback playback{*replay};
  playback.seek(playback.length());
  for (std::size_t index = 0; const Board& board : match.boards()) {
    if (playback.game(static_cast<BoardId>(index++)).state() != board.game.state()) {
      return "its replay is watched to another end";
    }
  }
  return std::nullopt;
}

Finding audit_round(const Finished& round) {
  for (const Board& board : round.match.boards()) {
    if (Finding finding = audit_cells(board)) {
      return finding;
    }
  }
  const Finding finding = audit_attacks(round.match);
  return finding ? finding : audit_places(round.result, round.match.boards()[0].game.rules());
}

Finding audit_client(const client::Session& session, const pb::RoundEnded& told,
                     const Finished& round) {
  pb::RoundEnded expected = round.result;
  expected.set_repeat(told.repeat());
  // Someone who took over their seat after a crash is shown its board under their new id.
  for (int index = 0; index < std::min(expected.standings_size(), told.standings_size()); ++index) {
    if (told.standings(index).player_id() == to_wire(session.id())) {
      expected.mutable_standings(index)->set_player_id(to_wire(session.id()));
    }
  }
  if (told.SerializeAsString() != expected.SerializeAsString()) {
    return "its result is not the server's";
  }
  const client::Round* seen = session.round();
  if (seen == nullptr || seen->number() != told.round()) {
    return std::nullopt; // It was away for the end, and has only the result.
  }
  if (seen->entrants().size() != round.match.boards().size()) {
    return "it has the wrong number of boards";
  }
  for (std::size_t index = 0; const client::Entrant& entrant : seen->entrants()) {
    const Board& board = round.match.boards()[index++];
    BoardView truth = view_of(board.game);
    truth.time = board.changed_at;
    if (seen->view(entrant) != truth) {
      return fmt::format("its view of {}'s board is not the server's", entrant.name);
    }
  }
  return std::nullopt;
}

} // namespace linefall::test
