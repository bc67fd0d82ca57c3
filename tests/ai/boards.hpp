// Boards drawn as text, and a game that a Driver plays on a fake clock.
#pragma once

#include "ai/driver.hpp"
#include "engine/stack_text.hpp"
#include "match/dealer.hpp"

#include <gtest/gtest.h>

#include <string>
#include <vector>

namespace linefall::ai {

/// Top row first, ending at the floor.
using Picture = std::vector<std::string>;

inline Stack stack_from(const Picture& rows) {
  Stack stack;
  int y = static_cast<int>(rows.size());
  for (const std::string& row : rows) {
    EXPECT_TRUE(set_row(stack, --y, row)) << row;
  }
  return stack;
}

inline Grid grid_from(const Picture& rows) {
  return stack_from(rows).grid();
}

inline Picture picture_of(const Grid& grid) {
  Picture rows;
  for (int y = height_of(grid) - 1; y >= 0; --y) {
    rows.emplace_back();
    for (int x = 0; x < field_width; ++x) {
      rows.back() += blocked(grid, {x, y}) ? '#' : '.';
    }
  }
  return rows;
}

inline std::vector<Piece> pieces_from(std::string_view letters) {
  std::vector<Piece> pieces;
  for (const char letter : letters) {
    pieces.push_back(piece_from_letter(letter).value());
  }
  return pieces;
}

struct Press {
  Millis at{};
  Action action = Action::hard_drop;

  friend bool operator==(const Press&, const Press&) = default;
};

/// Deals `first`, and then the pieces of `seed`.
class DrivenGame {
public:
  DrivenGame(Driver driver, const Rules& rules, const Picture& rows = {},
             std::string_view first = "", Seed seed = Seed{1})
      : driver{std::move(driver)}, game{rules, {.stack = stack_from(rows)}}, dealer_{
                                                                                 seed,
                                                                                 rules.randomizer} {
    for (const Piece piece : pieces_from(first)) {
      game.deal(piece);
    }
    refill();
    game.start();
  }

  /// Does all that is due now, up to the next hard drop.
  void act() {
    const auto sink = [&](const Event& event) { note(event); };
    while (const auto action = driver.next(game)) {
      presses.push_back({game.time(), *action});
      game.apply(*action, sink);
      refill();
      if (action == Action::hard_drop) {
        break;
      }
    }
  }

  void run_for(Millis span, Millis frame = 1ms) {
    for (; span > 0ms; span -= frame) {
      act();
      game.advance(game.time() + frame, [&](const Event& event) { note(event); });
      refill();
    }
  }

  void run_pieces(int pieces, Millis frame = 1ms) {
    const int goal = stats().pieces + pieces;
    while (!game.over() && stats().pieces < goal) {
      run_for(frame, frame);
    }
  }

  const Stats& stats() const { return game.state().stats; }
  Picture picture() const { return picture_of(game.state().stack.grid()); }

  Driver driver;
  Game game;
  std::vector<Press> presses;
  std::vector<Locked> locks;
  int kicks = 0;

private:
  void refill() {
    while (game.state().queue.size() < deal_ahead) {
      game.deal(dealer_.next());
    }
  }

  void note(const Event& event) {
    if (const auto* lock = std::get_if<Locked>(&event.what)) {
      locks.push_back(*lock);
    } else if (const auto* turn = std::get_if<Turned>(&event.what)) {
      kicks += turn->kicked ? 1 : 0;
    }
  }

  Dealer dealer_;
};

} // namespace linefall::ai
