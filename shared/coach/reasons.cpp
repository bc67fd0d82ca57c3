#include "coach/reasons.hpp"

#include "language/translate.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>

namespace linefall::coach {
namespace {

using Plan = std::vector<PlannedMove>;
using Reason = std::optional<std::string>;

constexpr int dangerous_height = 14;

std::string name_of(const PlannedMove& move) {
  return clear_name(move.outline.piece, move.effect.clear);
}

/// `pieces` is how many pieces after this one the move comes.
std::string sets_up(const PlannedMove& move, int pieces) {
  return pieces == 1 ? tr("It sets up {} with the next piece.", name_of(move))
                     : tr_n("It sets up {1} {0} piece later.", "It sets up {1} {0} pieces later.",
                            pieces, name_of(move));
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
      return Reason{
          played.size() == 1
              ? tr("This tops out. The coach's move stays alive.")
              : tr("After this there is no way to stay alive. The coach's move has one.")};
    }
    if (advice.worth > ai::decisive / 2) {
      return tr_n("The coach's move reaches the goal sooner, in {} piece.",
                  "The coach's move reaches the goal sooner, in {} pieces.",
                  static_cast<int>(best.size()));
    }
    return std::nullopt;
  }

  Reason missed_clear() const {
    if (!rewards_big_clears(situation) || !is_big(best[0]) ||
        best[0].effect.attack <= played[0].effect.attack) {
      return std::nullopt;
    }
    // Translators: the clear is a phrase such as "a T-spin double", here and below.
    return situation.goal == ai::Goal::attack
               ? tr_n("This misses {1}, which attacks with {0} row.",
                      "This misses {1}, which attacks with {0} rows.", best[0].effect.attack,
                      name_of(best[0]))
               : tr("This misses {}.", name_of(best[0]));
  }

  Reason garbage() const {
    if (played[0].effect.entered <= best[0].effect.entered) {
      return std::nullopt;
    }
    return tr_n("This lets {} row of garbage in. Clearing a line would have held it back.",
                "This lets {} rows of garbage in. Clearing a line would have held them back.",
                played[0].effect.entered);
  }

  /// How many more the move leaves than there were, if the coach's leaves fewer.
  int made(int (*count)(const Grid&)) const {
    const int after = count(played[0].grid);
    return after > count(best[0].grid) ? after - count(situation.grid) : 0;
  }

  Reason holes() const {
    if (const int sealed = made(sealed_holes_in); sealed > 0) {
      return tr_n("This seals in {} empty cell, which you then have to dig out.",
                  "This seals in {} empty cells, which you then have to dig out.", sealed);
    }
    if (const int covered = made(holes_in); covered > 0) {
      return tr_n("This covers {} empty cell with an overhang, which few pieces can get under.",
                  "This covers {} empty cells with an overhang, which few pieces can get under.",
                  covered);
    }
    return std::nullopt;
  }

  Reason burying() const {
    if (played[0].effect.clear.lines > 0 ||
        cells_over_top_hole(situation.grid, played[0].outline) <=
            cells_over_top_hole(situation.grid, best[0].outline)) {
      return std::nullopt;
    }
    return Reason{tr("This stacks over the hole that you have to open next.")};
  }

  Reason streak() const {
    if (!rewards_big_clears(situation)) {
      return std::nullopt;
    }
    if (situation.streak.combo >= 2 && best[0].effect.clear.lines > 0 &&
        played[0].effect.clear.lines == 0) {
      return Reason{tr("This ends your combo. The coach's move keeps it going.")};
    }
    const auto breaks = [](const PlannedMove& move) {
      return move.effect.clear.lines > 0 && !is_big(move);
    };
    if (situation.rules.back_to_back && situation.streak.back_to_back && breaks(played[0]) &&
        !breaks(best[0])) {
      return Reason{tr("This small clear ends your back-to-back.")};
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
    const auto pieces = static_cast<int>(big - best.begin());
    if (big->outline.piece == used && best[0].outline.piece != used) {
      const std::string letter{letter_of(used)};
      return pieces == 1
                 ? tr("This uses up the {}. The coach keeps it for {} with the next piece.", letter,
                      name_of(*big))
                 : tr_n("This uses up the {1}. The coach keeps it for {2} {0} piece later.",
                        "This uses up the {1}. The coach keeps it for {2} {0} pieces later.",
                        pieces, letter, name_of(*big));
    }
    return pieces == 1
               ? tr("The coach's move sets up {} with the next piece.", name_of(*big))
               : tr_n("The coach's move sets up {1} {0} piece later.",
                      "The coach's move sets up {1} {0} pieces later.", pieces, name_of(*big));
  }

  Reason digging() const {
    if (holes_in(best.back().grid) < holes_in(played.back().grid)) {
      return Reason{holes_in(best.back().grid) < holes_in(situation.grid)
                        ? tr("The coach's move digs down to your holes sooner.")
                        : tr("After this the next pieces do not fit without a hole.")};
    }
    return std::nullopt;
  }

  Reason shape() const {
    if (played[0].effect.height > best[0].effect.height &&
        played[0].effect.height >= dangerous_height) {
      return Reason{tr("This builds higher when your stack is already near the top.")};
    }
    if (best[0].effect.clear.lines > played[0].effect.clear.lines) {
      return tr_n("The coach's move clears {} line, and keeps the stack low.",
                  "The coach's move clears {} lines, and keeps the stack low.",
                  best[0].effect.clear.lines);
    }
    if (roughness_of(played[0].grid) > roughness_of(best[0].grid)) {
      return Reason{tr("This leaves a rougher surface, on which fewer pieces fit.")};
    }
    return std::nullopt;
  }
};

} // namespace

std::string clear_name(Piece piece, const Clear& clear) {
  if (clear.all_clear) {
    return std::string{tr("an all clear")};
  }
  // Translators: each is the object of a sentence such as "This misses a quad."
  const std::array plain{tr("a single"), tr("a double"), tr("a triple"), tr("a quad")};
  const auto size = static_cast<std::size_t>(std::clamp(clear.lines, 1, 4) - 1);
  if (clear.spin == Spin::none) {
    return std::string{plain[size]};
  }
  // Translators: the size of a spin, as in "a T-spin double".
  const std::array sizes{tr("single"), tr("double"), tr("triple"), tr("quad")};
  if (clear.spin == Spin::mini && piece == Piece::t) {
    return tr("a mini T-spin {}", sizes[size]);
  }
  const std::string letter{letter_of(piece)};
  const bool vowel = std::string_view{"IOSL"}.find(letter) != std::string_view::npos;
  // Translators: such as "an S-spin double". The two differ only in English.
  return vowel ? tr("an {}-spin {}", letter, sizes[size]) : tr("a {}-spin {}", letter, sizes[size]);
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
  return std::string{tr("The coach's move leaves better places for the next pieces.")};
}

std::string purpose_of(const ai::Situation& situation, std::span<const ai::Move> line) {
  const Plan plan = plan_of(situation, line);
  const auto big = rewards_big_clears(situation) ? std::ranges::find_if(plan, is_big) : plan.end();
  if (big == plan.begin()) {
    return tr("It makes {}.", name_of(*big));
  }
  if (big != plan.end()) {
    return sets_up(*big, static_cast<int>(big - plan.begin()));
  }
  if (const int lines = plan[0].effect.clear.lines; lines > 0) {
    return tr_n("It clears {} line.", "It clears {} lines.", lines);
  }
  return std::string{holes_in(plan.back().grid) < holes_in(situation.grid)
                         ? tr("It digs towards your holes.")
                         : tr("It leaves good places for the next pieces.")};
}

} // namespace linefall::coach
