#include "coach/judgement.hpp"

#include "ai/search/search.hpp"
#include "coach/reasons.hpp"

#include <algorithm>

namespace linefall::coach {
namespace {

/// The worth that makes a loss of 1, by a network, in a dig, and by tidiness alone.
constexpr double network_unit = 3.0 * ai::one_row;
constexpr double dig_unit = 2.0 * ai::one_row;
constexpr double tidy_unit = 0.5 * ai::one_row;
/// Two good moves differ by this much, depending on the pieces that nobody can see yet.
constexpr double tidy_noise = 0.08 * ai::one_row;
/// Tidiness is taken only at the end of a line, by when the expert has dug out most holes.
constexpr double tidy_hole_loss = 0.6;

constexpr double top_out_loss = 20;
constexpr double greatest_other_loss = 15;
constexpr double late_goal_loss = 0.3;

double loss_of(const ai::Situation& situation, const ai::Advice& advice) {
  const auto lost = [](ai::Worth worth) { return worth < -ai::decisive / 2; };
  if (lost(advice.worth)) {
    return 0;
  }
  if (lost(advice.played_worth)) {
    return top_out_loss;
  }
  if (advice.worth > ai::decisive / 2) {
    return advice.line.size() < advice.played_line.size() || advice.played_worth < ai::decisive / 2
               ? late_goal_loss
               : 0;
  }
  const double gap = advice.worth - advice.played_worth;
  if (ai::weights_for(situation, ai::Effort{})) {
    return std::clamp(gap / network_unit, 0.0, greatest_other_loss);
  }
  const auto holes_after = [&](std::span<const ai::Move> line) {
    return holes_in(plan_of(situation, line.first(1))[0].grid);
  };
  // In a dig, each column that is covered has a hole far below, and few of those matter.
  const int holes = situation.goal == ai::Goal::dig ? 0 : holes_after(advice.played_line) - holes_after(advice.line);
  const double unit = situation.goal == ai::Goal::dig ? dig_unit : tidy_unit;
  return std::clamp((gap - tidy_noise) / unit + tidy_hole_loss * std::max(holes, 0), 0.0, greatest_other_loss);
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
  constexpr std::array<std::string_view, 5> names{"Best", "Good", "Inaccuracy", "Mistake",
                                                  "Blunder"};
  return names[index_of(grade)];
}

Judgement judge(const ai::Situation& situation, const ai::Advice& advice) {
  if (advice.line.empty() || advice.played_line.empty()) {
    return {.reason = "There was no other move."};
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
    judgement.new_hole =
        holes_in(played.grid) > std::max(holes_in(situation.grid), holes_in(best.grid));
  }
  return judgement;
}

} // namespace linefall::coach
