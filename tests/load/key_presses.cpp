#include "load/key_presses.hpp"

#include "ai/classic.hpp"

namespace linefall::test {
namespace {

std::pair<int, int> columns_of(const Placement& placement) {
  const auto cells = cells_of(placement);
  const auto [left, right] = std::ranges::minmax(cells, {}, &Cell::x);
  return {left.x, right.x};
}

} // namespace

std::deque<KeyPress> plan_presses(const Game& game, Millis now, Dice& dice) {
  const Placement wanted =
      ai::classic_choice(game.state().stack.grid(), game.state().falling->placement,
                         static_cast<std::uint32_t>(dice.word()));
  std::deque<KeyPress> presses;
  Game trial = game;
  if (wanted.orientation != Orientation::north) {
    const std::array turns{Action::rotate_cw, Action::rotate_180, Action::rotate_ccw};
    presses.push_back({.action = turns[index_of(wanted.orientation) - 1]});
    trial.apply(presses.back().action, [](const Event&) {});
  }
  const auto [left, right] = columns_of(wanted);
  const int shift =
      trial.state().falling ? left - columns_of(trial.state().falling->placement).first : 0;
  const bool to_wall = left == 0 || right == field_width - 1;
  for (int tap = 0; tap < (to_wall ? std::min(std::abs(shift), 1) : std::abs(shift)); ++tap) {
    presses.push_back({.action = shift < 0 ? Action::left : Action::right, .held = to_wall});
  }
  presses.push_back({.action = Action::hard_drop});
  const Millis whole = dice.time(350ms, 650ms);
  const Millis gap = whole / std::ssize(presses);
  for (int index = 0; KeyPress & press : presses) {
    press.at = now + ++index * gap + dice.time(-gap / 4, gap / 4);
  }
  return presses;
}

} // namespace linefall::test
