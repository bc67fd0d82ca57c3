#include "game/input/controller.hpp"

#include <utility>

namespace linefall::game {
namespace {

Action turn_for(Control control) {
  if (control == Control::rotate_180) {
    return Action::rotate_180;
  }
  return control == Control::rotate_cw ? Action::rotate_cw : Action::rotate_ccw;
}

} // namespace

Handling charged(Handling handling, Millis held) {
  handling.das = std::max(handling.das - held, std::min(handling.das, handling.arr));
  return handling;
}

Action Controller::shift_action() const {
  if (shifts_.empty()) {
    return Action::stop_das;
  }
  return shifts_.back() == Control::left ? Action::left : Action::right;
}

Actions Controller::press(Control control, const Game& game, const Assists& assists) {
  const bool buffers = (control == Control::hold ? assists.buffer_hold : assists.buffer_turn) &&
                       game.phase() == Phase::clearing;
  switch (control) {
  case Control::left:
  case Control::right:
    std::erase(shifts_, control);
    shifts_.push_back(control);
    return {shift_action()};
  case Control::soft_drop:
    soft_drop_ = true;
    return {Action::start_soft_drop};
  case Control::hard_drop: {
    const Millis since = game.time() - locked_itself_at_.value_or(-assists.misdrop_guard);
    return since >= 0ms && since < assists.misdrop_guard ? Actions{} : Actions{Action::hard_drop};
  }
  case Control::hold:
    buffered_hold_ = buffers;
    hold_down_in_countdown_ = assists.buffer_hold && game.phase() == Phase::idle;
    return buffers || hold_down_in_countdown_ ? Actions{} : Actions{Action::hold};
  case Control::rotate_cw:
  case Control::rotate_ccw:
  case Control::rotate_180:
    buffered_turn_ = buffers ? std::optional{turn_for(control)} : std::nullopt;
    return buffers ? Actions{} : Actions{turn_for(control)};
  default:
    return {};
  }
}

Actions Controller::release(Control control) {
  if (control == Control::hold) {
    hold_down_in_countdown_ = false;
  }
  if (control == Control::soft_drop && std::exchange(soft_drop_, false)) {
    return {Action::stop_soft_drop};
  }
  const Action before = shift_action();
  std::erase(shifts_, control);
  return shift_action() == before ? Actions{} : Actions{shift_action()};
}

Actions Controller::release_all() {
  Actions actions = release(Control::soft_drop);
  if (!shifts_.empty()) {
    actions.push_back(Action::stop_das);
  }
  *this = {};
  return actions;
}

Actions Controller::tap(Control control, const Game& game, const Assists& assists) {
  if (control == Control::soft_drop) {
    return {Action::soft_drop};
  }
  Actions actions = press(control, game, assists);
  for (const Action action : release(control)) {
    actions.push_back(action);
  }
  return actions;
}

void Controller::notice(const Event& event) {
  if (const auto* locked = std::get_if<Locked>(&event.what)) {
    locked_itself_at_ =
        locked->cause == LockCause::hard_drop ? std::nullopt : std::optional{event.at};
  }
}

Actions Controller::catch_up(const Game& game) {
  const GameState& state = game.state();
  Actions actions;
  if (game.phase() == Phase::idle) {
    locked_itself_at_.reset();
  }
  if (game.phase() != Phase::playing || !state.falling) {
    return actions;
  }
  if (buffered_hold_ || hold_down_in_countdown_) {
    buffered_hold_ = hold_down_in_countdown_ = false;
    actions.push_back(Action::hold);
  }
  if (const auto turn = std::exchange(buffered_turn_, std::nullopt)) {
    actions.push_back(*turn);
  }
  Action shifting = Action::stop_das;
  if (state.auto_shift) {
    shifting = state.auto_shift->direction < 0 ? Action::left : Action::right;
  }
  if (shifting != shift_action()) {
    actions.push_back(shift_action());
  }
  // With the guard on, only a press starts a soft drop.
  if (state.soft_dropping != soft_drop_ && !(soft_drop_ && state.handling.soft_drop_guard)) {
    actions.push_back(soft_drop_ ? Action::start_soft_drop : Action::stop_soft_drop);
  }
  return actions;
}

} // namespace linefall::game
