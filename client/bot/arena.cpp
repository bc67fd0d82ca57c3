#include "bot/arena.hpp"

#include "ai/dice.hpp"
#include "match/match.hpp"
#include "program/terminal.hpp"

namespace linefall::bot {
namespace {

constexpr Millis arena_tick = 10ms;

/// Only players that make the very same moves last this long, cancelling each other's attacks.
constexpr Millis longest_duel = 20min;

constexpr Both<std::size_t> sides{0, 1};

class Table {
public:
  Table(Both<Contestant>& players, Both<Habits>& habits, const Rules& rules, Seed seed, int number)
      : players_{players}, habits_{habits}, match_{seed, Both<Entry>{{{rules}, {rules}}}},
        duel_{.number = number} {}

  std::optional<Duel> play() {
    match_.start();
    for (; duel_.length < longest_duel; duel_.length += arena_tick) {
      if (interrupted()) {
        return std::nullopt;
      }
      for (const std::size_t side : sides) {
        match_.advance(seat_of(side), duel_.length);
      }
      // Both lock before either's attack arrives, and think only after that, so no seat is first.
      take_turns();
      for (const std::size_t side : sides) {
        match_.accept_all(seat_of(side));
      }
      if (is_race() ? match_.placings().has_value() : game_of(0).over() || game_of(1).over()) {
        break;
      }
      take_turns();
      note_habits();
    }
    note_habits();
    duel_.stats = {game_of(0).state().stats, game_of(1).state().stats};
    const auto placings = match_.placings();
    for (const std::size_t side : sides) {
      if (is_race() ? placings && (*placings)[index_of(seat_of(side))].won
                    : !game_of(side).over() && game_of(1 - side).over()) {
        duel_.winner = side;
      }
    }
    return duel_;
  }

private:
  bool is_race() const { return !has_attacks(game_of(0).rules()); }

  BoardId seat_of(std::size_t side) const {
    return static_cast<BoardId>((side + duel_.number + 1) % sides.size());
  }

  const Game& game_of(std::size_t side) const { return match_.board(seat_of(side)).game; }

  ai::Rival as_rival(std::size_t side) const {
    const GameState& state = game_of(side).state();
    return ai::rival_of(state.stack.grid(), total_rows(state.pending));
  }

  void note_habits() {
    for (const std::size_t side : sides) {
      habits_[side].note(match_, seat_of(side));
    }
    match_.clear_reports();
  }

  /// Each does what is due, up to a lock.
  void take_turns() {
    const Both<ai::Rival> rivals{as_rival(1), as_rival(0)};
    for (const std::size_t side : sides) {
      for (std::optional<Action> action; action != Action::hard_drop;) {
        action = players_[side].next(game_of(side),
                                     is_race() ? std::nullopt : std::optional{rivals[side]});
        if (!action) {
          break;
        }
        match_.apply(seat_of(side), *action);
      }
      if (auto failure = players_[side].failure(); failure && !game_of(side).over()) {
        duel_.forfeits[side] = std::move(failure);
        match_.forfeit(seat_of(side));
      }
    }
  }

  Both<Contestant>& players_;
  Both<Habits>& habits_;
  Match match_;
  Duel duel_;
};

} // namespace

Standings play_arena(const ArenaOptions& options,
                     const std::function<void(const Duel&, const Standings&)>& on_game) {
  Both<Contestant> players{Contestant{options.players[0], options.thinking},
                           Contestant{options.players[1], options.thinking}};
  ai::Dice dice{static_cast<std::uint64_t>(options.seed)};
  Standings standings;
  for (int number = 1; number <= options.games; ++number) {
    for (const std::size_t side : sides) {
      const double own_pace = auto_player_of(options.players[side], {}).pieces_per_second;
      players[side].begin_game(options.own_paces ? own_pace : options.pieces_per_second,
                               static_cast<std::uint32_t>(dice.roll()));
    }
    Both<Habits> habits = standings.habits;
    const std::optional<Duel> duel =
        Table{players, habits, with_opponents(rules_for(options.mode)), Seed{dice.roll()}, number}
            .play();
    if (!duel) {
      break;
    }
    standings.habits = habits;
    ++(duel->winner ? standings.wins[*duel->winner] : standings.draws);
    for (const std::size_t side : sides) {
      standings.forfeits[side] += duel->forfeits[side] ? 1 : 0;
      standings.pieces[side] += duel->stats[side].pieces;
      standings.attack[side] += duel->stats[side].attack;
      standings.cpu_time[side] = players[side].cpu_time();
    }
    if (on_game) {
      on_game(*duel, standings);
    }
  }
  return standings;
}

} // namespace linefall::bot
