#include "coach/judgement.hpp"

#include "ai/search/search.hpp"
#include "coach/reasons.hpp"
#include "language/translate.hpp"

#include <algorithm>
#include <cmath>

namespace linefall::coach {
namespace {

/// The worth that makes a loss of 1, by a network, in a dig, and by tidiness alone.
constexpr double network_unit = 3.0 * ai::one_row;
constexpr double dig_unit = 2.0 * ai::one_row;
constexpr double tidy_unit = 0.35 * ai::one_row;
/// Two good moves differ by this much, depending on the pieces that nobody can see yet.
constexpr double tidy_noise = 0.04 * ai::one_row;

/// A line is valued at its end, by when the expert has dug out holes that a person would not.
constexpr double sealed_hole_loss = 0.8;
constexpr double top_out_loss = 20;
constexpr double greatest_other_loss = 15;
constexpr double late_piece_loss = 0.4;

double loss_of(const ai::Situation& situation, const ai::Advice& advice) {
  const auto lost = [](ai::Worth worth) { return worth < -ai::decisive / 2; };
  if (lost(advice.worth)) {
    return 0;
  }
  if (lost(advice.played_worth)) {
    return top_out_loss;
  }
  if (advice.worth > ai::decisive / 2) {
    const auto pieces =
        std::ssize(advice.played_line) + (advice.played_worth > ai::decisive / 2 ? 0 : 1);
    return late_piece_loss *
           static_cast<double>(std::max(pieces - std::ssize(advice.line), std::ptrdiff_t{0}));
  }
  if (advice.worth >
      ai::decisive / 20) { // The goal is reached with some of the pieces that may come.
    return advice.played_worth < advice.worth / 2 ? late_piece_loss : 0;
  }
  const double gap = advice.worth - advice.played_worth;
  const bool by_network = ai::weights_for(situation, ai::Effort{}).has_value();
  const double unit =
      by_network ? network_unit : (situation.goal == ai::Goal::dig ? dig_unit : tidy_unit);
  const auto sealed_by = [&](std::span<const ai::Move> line) {
    return sealed_holes_in(plan_of(situation, line.first(1))[0].grid);
  };
  // Every column of a dig has a sealed hole far below, and few of those matter.
  const int sealed = situation.goal == ai::Goal::dig
                         ? 0
                         : sealed_by(advice.played_line) -
                               std::max(sealed_by(advice.line), sealed_holes_in(situation.grid));
  const double loss = std::max(gap - (by_network ? 0 : tidy_noise), 0.0) / unit;
  const double for_holes = sealed_hole_loss * std::sqrt(std::max(sealed, 0));
  // A network seals a well in on purpose, at times.
  return std::min(loss + (by_network ? std::min(for_holes, loss) : for_holes), greatest_other_loss);
}

Grade grade_of(double loss) {
  constexpr std::array limits{0.03, 0.3, 0.7, 1.5};
  return static_cast<Grade>(std::ranges::upper_bound(limits, loss) - limits.begin());
}

} // namespace

ai::AutoPlayer coach_with(std::int64_t nodes) {
  return {.player = ai::Player::expert, .budget = ai::Budget{nodes}};
}

std::string_view name_of(Grade grade) {
  // Translators: the grades of a move, as in chess.
  constexpr std::array<std::string_view, 5> names{translatable("Best"), translatable("Good"),
                                                  translatable("Inaccuracy"),
                                                  translatable("Mistake"), translatable("Blunder")};
  return tr(names[index_of(grade)]);
}

Judgement judge(const ai::Situation& situation, const ai::Advice& advice) {
  if (advice.line.empty() || advice.played_line.empty()) {
    return {.reason = std::string{tr("There was no other move.")}};
  }
  Judgement judgement{.line = advice.line, .loss = loss_of(situation, advice)};
  judgement.grade = grade_of(judgement.loss);
  if (judgement.grade == Grade::best) {
    judgement.line = advice.played_line;
    judgement.reason = purpose_of(situation, judgement.line);
    return judgement;
  }
  judgement.reason = reason_against(situation, advice);
  if (judgement.grade >= Grade::inaccuracy) {
    const PlannedMove best = plan_of(situation, advice.line)[0];
    const PlannedMove played = plan_of(situation, advice.played_line)[0];
    judgement.missed_spin = best.effect.clear.spin != Spin::none && best.effect.clear.lines > 0 &&
                            best.effect.attack > played.effect.attack;
    // The coach's move may cover as many cells, but leave them open for a spin.
    const auto has_more = [&](const auto& count) {
      return count(played.grid) > std::max(count(situation.grid), count(best.grid));
    };
    judgement.new_hole = has_more(holes_in) || has_more(sealed_holes_in);
  }
  return judgement;
}

} // namespace linefall::coach
