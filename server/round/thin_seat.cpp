#include "round/thin_seat.hpp"

#include "wire/board_wire.hpp"
#include "wire/timeline_wire.hpp"

namespace linefall::server {

ThinSeat::ThinSeat(const SeatContext& context, BoardId board, const Player& player)
    : Seat{context, board, player}, starts_at_{context.starts_at} {
  if (player.server_run) {
    driver_.emplace(*player.server_run, context.services.advisers);
  }
}

std::optional<Refusal> ThinSeat::receive(const pb::ClientMessage& message) {
  if (!message.has_act()) {
    return wrong_state("this is a thin seat: send act, or say hello with predicts set");
  }
  std::vector<Action> actions;
  for (const std::string& name : message.act().actions()) {
    const auto action = parse_action(name);
    if (!action) {
      return Refusal{pb::ERROR_CODE_UNKNOWN_ACTION, action.why()};
    }
    actions.push_back(*action);
  }
  if (room_time() < 0ms) {
    return wrong_state(sentence("countdown_running"));
  }
  tick();
  for (const Action action : actions) {
    context().match.apply(board_id(), action);
  }
  return std::nullopt;
}

Millis ThinSeat::room_time() const {
  const Game& game = board().game;
  return game.phase() == Phase::paused ? game.time() : context().services.now - starts_at_;
}

void ThinSeat::follow_pause(bool paused) {
  const Game& game = board().game;
  if (!driver_ || game.over() || paused == (game.phase() == Phase::paused)) {
    return;
  }
  if (paused) {
    context().match.apply(board_id(), Pause{});
    driver_->cancel();
  } else {
    starts_at_ = context().services.now - game.time();
    context().match.apply(board_id(), Resume{});
  }
}

void ThinSeat::tick() {
  if (board().game.phase() == Phase::paused) {
    return;
  }
  Match& match = context().match;
  match.advance(board_id(), room_time());
  match.accept_all(board_id());
  if (player().away_since) {
    match.release_keys(board_id());
  }
  while (const auto action = driver_ ? driver_->next(board().game, rival()) : std::nullopt) {
    match.apply(board_id(), *action);
  }
}

/// With other boards, garbage may come at any time, and their results wait for this one's clock.
Millis ThinSeat::due() const {
  constexpr Millis longest_rest = 250ms; // Others who ask for the board's time get a recent one.
  const Millis now = context().services.now;
  const auto timer = board().game.next_timer_at();
  const bool rests = timer && !driver_ && context().match.boards().size() == 1 &&
                     shown_ == board().game.state().events;
  return rests ? std::min(starts_at_ + *timer, now + longest_rest) : now;
}

std::optional<ai::Rival> ThinSeat::rival() const {
  if (!board().target) {
    return std::nullopt;
  }
  const GameState& state = context().match.board(*board().target).game.state();
  return ai::rival_of(state.stack.grid(), total_rows(state.pending));
}

void ThinSeat::happened(const Event& event) {
  if (is_for_viewers(event)) {
    events_.push_back(event);
  }
}

void ThinSeat::tell(PlayerId target) {
  if (shown_ != board().game.state().events) {
    shown_ = board().game.state().events;
    show(target, events_);
    events_.clear();
  }
}

} // namespace linefall::server
