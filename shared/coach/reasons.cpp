#include "coach/reasons.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <fmt/format.h>

namespace linefall::coach {
namespace {

using Plan = std::vector<PlannedMove>;
using Reason = std::optional<std::string>;

constexpr int dangerous_height = 14;

std::string counted(int count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string later(std::ptrdiff_t pieces) {
  return pieces == 1 ? "with the next piece" : fmt::format("{} pieces later", pieces);
}

std::string name_of(const PlannedMove& move) {
  return clear_name(move.outline.piece, move.effect.clear);
}

bool rewards_big_clears(const ai::Situation& situation) {
  return situation.goal == ai::Goal::attack || situation.goal == ai::Goal::score;
}

bool is_big(const PlannedMove& move) {
  const Clear& clear = move.effect.clear;
  return clear.all_clear || is_hard(clear.lines, clear.spin);
}

int attack_of(const Plan& plan) {
  int attack = 0;
  for (const PlannedMove& move : plan) {
    attack += move.effect.attack;
  }
  return attack;
}

/// The steps from each column to the next.
int roughness_of(const Grid& grid) {
  ai::Position position;
  position.set_grid(grid);
  int steps = 0;
  for (int x = 1; x < field_width; ++x) {
    steps += std::abs(static_cast<int>(std::bit_width(position.columns[x])) -
                      static_cast<int>(std::bit_width(position.columns[x - 1])));
  }
  return steps;
}

/// How many of the piece's cells lie over the highest row that has a hole.
int cells_over_top_hole(const Grid& grid, const Outline& outline) {
  unsigned covered = 0;
  for (int y = height_of(grid) - 1; y >= 0; --y) {
    if (const unsigned holes = covered & ~unsigned{grid.rows[y]}; holes != 0) {
      return static_cast<int>(std::ranges::count_if(
          outline.cells, [&](Cell cell) { return cell.y > y && ((holes >> cell.x) & 1U) != 0; }));
    }
    covered |= grid.rows[y];
  }
  return 0;
}

struct Comparison {
  const ai::Situation& situation;
  const ai::Advice& advice;
  Plan best;
  Plan played;

  Reason ending() const {
    if (advice.played_worth < -ai::decisive / 2) {
      return played.size() == 1
                 ? "This tops out. The coach's move stays alive."
                 : "After this there is no way to stay alive. The coach's move has one.";
    }
    if (advice.worth > ai::decisive / 2) {
      return fmt::format("The coach's move reaches the goal sooner, in {}.",
                         counted(static_cast<int>(best.size()), "piece"));
    }
    return std::nullopt;
  }

  Reason missed_clear() const {
    if (!rewards_big_clears(situation) || !is_big(best[0]) ||
        best[0].effect.attack <= played[0].effect.attack) {
      return std::nullopt;
    }
    return situation.goal == ai::Goal::attack
               ? fmt::format("This misses {}, which attacks with {}.", name_of(best[0]),
                             counted(best[0].effect.attack, "row"))
               : fmt::format("This misses {}.", name_of(best[0]));
  }

  Reason garbage() const {
    if (played[0].effect.entered <= best[0].effect.entered) {
      return std::nullopt;
    }
    return fmt::format("This lets {} of garbage in. Clearing a line would have held {} back.",
                       counted(played[0].effect.entered, "row"),
                       played[0].effect.entered == 1 ? "it" : "them");
  }

  /// How many more the move leaves than there were, if the coach's leaves fewer.
  int made(int (*count)(const Grid&)) const {
    const int after = count(played[0].grid);
    return after > count(best[0].grid) ? after - count(situation.grid) : 0;
  }

  Reason holes() const {
    if (const int sealed = made(sealed_holes_in); sealed > 0) {
      return fmt::format("This seals in {}, which you then have to dig out.",
                         counted(sealed, "empty cell"));
    }
    if (const int covered = made(holes_in); covered > 0) {
      return fmt::format("This covers {} with an overhang, which few pieces can get under.",
                         counted(covered, "empty cell"));
    }
    return std::nullopt;
  }

  Reason burying() const {
    if (played[0].effect.clear.lines > 0 ||
        cells_over_top_hole(situation.grid, played[0].outline) <=
            cells_over_top_hole(situation.grid, best[0].outline)) {
      return std::nullopt;
    }
    return "This stacks over the hole that you have to open next.";
  }

  Reason streak() const {
    if (!rewards_big_clears(situation)) {
      return std::nullopt;
    }
    if (situation.streak.combo >= 2 && best[0].effect.clear.lines > 0 &&
        played[0].effect.clear.lines == 0) {
      return "This ends your combo. The coach's move keeps it going.";
    }
    const auto breaks = [](const PlannedMove& move) {
      return move.effect.clear.lines > 0 && !is_big(move);
    };
    if (situation.rules.back_to_back && situation.streak.back_to_back && breaks(played[0]) &&
        !breaks(best[0])) {
      return "This small clear ends your back-to-back.";
    }
    return std::nullopt;
  }

  Reason set_up() const {
    const auto big = std::ranges::max_element(
        best, {}, [](const PlannedMove& move) { return move.effect.attack; });
    if (!rewards_big_clears(situation) || big == best.begin() || !is_big(*big) ||
        attack_of(best) <= attack_of(played)) {
      return std::nullopt;
    }
    const Piece used = played[0].outline.piece;
    if (big->outline.piece == used && best[0].outline.piece != used) {
      return fmt::format("This uses up the {}. The coach keeps it for {} {}.", letter_of(used),
                         name_of(*big), later(big - best.begin()));
    }
    return fmt::format("The coach's move sets up {} {}.", name_of(*big), later(big - best.begin()));
  }

  Reason digging() const {
    if (holes_in(best.back().grid) < holes_in(played.back().grid)) {
      return holes_in(best.back().grid) < holes_in(situation.grid)
                 ? "The coach's move digs down to your holes sooner."
                 : "After this the next pieces do not fit without a hole.";
    }
    return std::nullopt;
  }

  Reason shape() const {
    if (played[0].effect.height > best[0].effect.height &&
        played[0].effect.height >= dangerous_height) {
      return "This builds higher when your stack is already near the top.";
    }
    if (best[0].effect.clear.lines > played[0].effect.clear.lines) {
      return fmt::format("The coach's move clears {}, and keeps the stack low.",
                         counted(best[0].effect.clear.lines, "line"));
    }
    if (roughness_of(played[0].grid) > roughness_of(best[0].grid)) {
      return "This leaves a rougher surface, on which fewer pieces fit.";
    }
    return std::nullopt;
  }
};

} // namespace

std::string clear_name(Piece piece, const Clear& clear) {
  constexpr std::array<std::string_view, 5> sizes{"", "single", "double", "triple", "quad"};
  if (clear.all_clear) {
    return "an all clear";
  }
  if (clear.spin == Spin::none) {
    return fmt::format("a {}", sizes[clear.lines]);
  }
  const bool mini = clear.spin == Spin::mini && piece == Piece::t;
  const bool vowel = std::string_view{"IOSL"}.find(letter_of(piece)) != std::string_view::npos;
  return fmt::format("{} {}-spin {}", mini ? "a mini" : (vowel ? "an" : "a"), letter_of(piece),
                     sizes[clear.lines]);
}

std::string reason_against(const ai::Situation& situation, const ai::Advice& advice) {
  const Comparison comparison{situation, advice, plan_of(situation, advice.line),
                              plan_of(situation, advice.played_line)};
  // What a player can see for themselves comes first.
  for (const auto reason : {&Comparison::ending, &Comparison::missed_clear, &Comparison::holes,
                            &Comparison::garbage, &Comparison::streak, &Comparison::burying,
                            &Comparison::set_up, &Comparison::digging, &Comparison::shape}) {
    if (const Reason found = (comparison.*reason)()) {
      return *found;
    }
  }
  return "The coach's move leaves better places for the next pieces.";
}

std::string purpose_of(const ai::Situation& situation, std::span<const ai::Move> line) {
  const Plan plan = plan_of(situation, line);
  const auto big = rewards_big_clears(situation) ? std::ranges::find_if(plan, is_big) : plan.end();
  if (big == plan.begin()) {
    return fmt::format("It makes {}.", name_of(*big));
  }
  if (big != plan.end()) {
    return fmt::format("It sets up {} {}.", name_of(*big), later(big - plan.begin()));
  }
  if (const int lines = plan[0].effect.clear.lines; lines > 0) {
    return fmt::format("It clears {}.", counted(lines, "line"));
  }
  return holes_in(plan.back().grid) < holes_in(situation.grid)
             ? "It digs towards your holes."
             : "It leaves good places for the next pieces.";
}

} // namespace linefall::coach
