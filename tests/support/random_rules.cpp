#include "support/random_rules.hpp"

namespace linefall::test {
namespace {

int number_in(Dice& dice, int least, int most) {
  if (dice.one_in(4)) {
    return dice.one_in(2) ? least : most;
  }
  // Small values of a long range are the ones that a short game feels.
  return dice.between(least, dice.one_in(2) ? most : least + (most - least) / 20);
}

} // namespace

Rules random_rules(Dice& dice) {
  const bool duel = dice.one_in(2);
  Rules rules = rules_for(duel ? Mode::league : all_modes[dice.between(0, all_modes.size() - 1)]);
  const int rarity = dice.between(1, 6);
  for (const RuleField& field : rule_fields()) {
    if (dice.one_in(rarity) && !(duel && field.name == "objective")) {
      RuleValue value = field.get(rules);
      for (int& number : value) {
        number = field.kind == RuleKind::choice || field.kind == RuleKind::toggle
                     ? dice.between(0, field.most())
                     : number_in(dice, field.range.least, field.most());
      }
      field.set(rules, value);
    }
  }
  if (!goes_by_time(rules)) {
    rules.line_goal = rules.garbage_goal = std::nullopt;
  } else if (rules.garbage_goal) {
    rules.line_goal.reset();
    rules.starting_garbage = std::max(rules.starting_garbage, std::min(*rules.garbage_goal, 10));
  } else {
    rules.line_goal = rules.line_goal.value_or(5);
  }
  return rules;
}

SharedStart random_start(Dice& dice) {
  if (!dice.one_in(4)) {
    return nullptr;
  }
  auto start = std::make_shared<StartingBoard>();
  const auto piece = [&] { return all_pieces[dice.between(0, all_pieces.size() - 1)]; };
  for (int y = 0, rows = dice.one_in(10) ? well_height : dice.between(0, 6); y < rows; ++y) {
    const int gap = dice.between(1, field_width - 1);
    for (int x = 0; x < field_width; ++x) {
      start->stack.set({x, y}, x == gap || (x > 0 && dice.one_in(6))
                                   ? Tile::empty
                                   : static_cast<Tile>(dice.between(0, 7)));
    }
  }
  start->queue.resize(dice.between(1, 30));
  std::ranges::generate(start->queue, piece);
  start->hold = dice.one_in(2) ? std::optional{piece()} : std::nullopt;
  return start;
}

} // namespace linefall::test
