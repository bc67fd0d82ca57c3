#include "round/predicting_seat.hpp"

#include "engine/overloaded.hpp"
#include "wire/timeline_wire.hpp"

namespace linefall::server {
namespace {

bool has_unknown_action(const pb::Inputs& inputs) {
  return std::ranges::any_of(inputs.inputs(), [](const pb::Input& input) {
    return input.has_action() && !action_from_name(input.action());
  });
}

} // namespace

PredictingSeat::PredictingSeat(const SeatContext& context, BoardId board, const Player& player,
                               std::uint32_t epoch)
    : Seat{context, board, player}, basis_{.epoch = epoch}, starts_at_{context.starts_at} {}

Millis PredictingSeat::room_time() const {
  const Game& game = board().game;
  return game.phase() == Phase::paused ? game.time() : context().services.now - starts_at_;
}

Millis PredictingSeat::round_trip() const {
  const Connection* connection = player().connection;
  return connection != nullptr ? std::min(connection->round_trip(), max_usual_lag) : 0ms;
}

std::optional<Refusal> PredictingSeat::receive(const pb::ClientMessage& message) {
  if (!message.has_inputs()) {
    return wrong_state("this is a predicting seat: send inputs, or say hello without predicts");
  }
  const pb::Inputs& inputs = message.inputs();
  if (inputs.round() != context().round || inputs.epoch() != basis_.epoch || board().game.over()) {
    return std::nullopt; // It crossed the news on the way.
  }
  // A client may keep its beat through the countdown, with nothing to report yet.
  if (inputs.inputs().empty() &&
      (inputs.reached() < 0 || (inputs.reached() == 0 && room_time() < 0ms))) {
    return std::nullopt;
  }
  const auto batch = from_wire(inputs);
  std::optional<Refusal> refusal = batch ? hold(*batch) : invalid(batch.problem());
  if (refusal) {
    refusal->code = has_unknown_action(inputs) ? pb::ERROR_CODE_UNKNOWN_ACTION : refusal->code;
    begin_epoch(pb::SYNC_REASON_REFUSED_INPUT);
  }
  run_held();
  return refusal;
}

std::optional<Refusal> PredictingSeat::hold(const Batch& batch) {
  if (batch.reached > room_time() + max_earliness) {
    return Refusal{pb::ERROR_CODE_TOO_FAST, "the board's clock is ahead of the room's"};
  }
  if (held_.size() + batch.inputs.size() >= max_held_inputs) {
    return Refusal{pb::ERROR_CODE_TOO_FAST, "too many inputs are waiting for their time"};
  }
  for (const Stamped& input : batch.inputs) {
    held_.push_back({input.at, input.command});
  }
  held_.push_back({batch.reached, Checkpoint{batch.basis.revision, batch.hash}});
  return std::nullopt;
}

void PredictingSeat::run_held() {
  auto step = held_.begin();
  for (; step != held_.end() && board().game.state().started; ++step) {
    if (step->at < board().game.time()) {
      return begin_epoch(pb::SYNC_REASON_LAGGED);
    }
    unattended_ = false;
    // A paused board's clock cannot reach a later step, so that step runs where the board stands.
    const bool early = step->at > room_time() && board().game.phase() != Phase::paused;
    context().match.advance(board_id(), std::min(step->at, room_time()));
    // A client of version 0.1 does not know of a time limit, and plays on past it.
    if (board().game.over()) {
      return held_.clear();
    }
    if (early) {
      break;
    }
    std::visit(Overloaded{[&](const Command& command) { run(command); },
                          [&](const Checkpoint& checkpoint) { check(checkpoint); }},
               step->what);
  }
  held_.erase(held_.begin(), step);
}

void PredictingSeat::run(const Command& command) {
  const Game& game = board().game;
  const bool was_paused = game.phase() == Phase::paused;
  context().match.apply(board_id(), command);
  ++inputs_applied_;
  if (was_paused && game.phase() != Phase::paused) {
    // Never earlier than before, or pausing would be a way to run fast.
    starts_at_ = std::max(starts_at_, context().services.now - game.time() - round_trip());
  }
}

void PredictingSeat::check(const Checkpoint& checkpoint) {
  // A hash from before the latest correction is known to differ.
  if (checkpoint.hash && checkpoint.revision == basis_.revision &&
      checkpoint.hash != hash_of(board().game.state())) {
    revise(pb::SYNC_REASON_MISMATCH);
  }
}

void PredictingSeat::tick() {
  run_held();
  const Services& services = context().services;
  const Phase phase = board().game.phase();
  const bool solo = context().match.boards().size() == 1;
  if (services.catching_up || phase == Phase::paused || phase == Phase::gameover ||
      (solo && !services.limits.force_solo_games)) {
    return;
  }
  enforce_window();
  enforce_deliveries();
}

Millis PredictingSeat::due() const {
  if (!held_.empty() || window_.strained()) {
    return context().services.now;
  }
  const Millis lags_from = starts_at_ + board().game.time() + free_lag;
  return deadlines_.empty() ? lags_from : std::min(lags_from, deadlines_.front().at);
}

void PredictingSeat::enforce_window() {
  const Millis floor = window_.floor(room_time(), board().game.time(), round_trip());
  if (board().game.time() >= floor) {
    return;
  }
  // Time alone changes nothing that the client cannot predict, so one snapshot covers it all.
  if (!unattended_) {
    begin_epoch(pb::SYNC_REASON_LAGGED);
  }
  context().match.advance(board_id(), floor);
}

void PredictingSeat::delivered(const Delivery& delivery) {
  deliveries_.push_back(delivery);
  deadlines_.push_back(
      {.delivery = delivery.number, .at = context().services.now + delivery_deadline});
}

void PredictingSeat::enforce_deliveries() {
  for (; !deadlines_.empty() && deadlines_.front().at < context().services.now;
       deadlines_.erase(deadlines_.begin())) {
    const Accept accept{deadlines_.front().delivery};
    if (!board().in_flight.empty() &&
        board().in_flight.front().delivery.number == accept.delivery) {
      context().match.apply(board_id(), accept);
      revise(pb::SYNC_REASON_OVERDUE_GARBAGE);
    }
  }
}

void PredictingSeat::reconnected() {
  const bool started = board().game.state().started;
  begin_epoch(started ? pb::SYNC_REASON_RECONNECTED : pb::SYNC_REASON_START);
  told_target_ = PlayerId::nobody;
  told_end_ = false;
}

void PredictingSeat::begin_epoch(pb::SyncReason reason) {
  context().match.release_keys(board_id());
  ++basis_.epoch;
  basis_.revision += sync_ ? 0 : 1;
  inputs_applied_ = 0;
  held_.clear();
  unattended_ = true;
  sync_ = reason;
}

void PredictingSeat::revise(pb::SyncReason reason) {
  basis_.revision += sync_ ? 0 : 1;
  sync_ = sync_.value_or(reason);
}

void PredictingSeat::tell(PlayerId target) {
  if (sync_) {
    context().services.counts.corrections += sync_ != pb::SYNC_REASON_START ? 1 : 0;
    send_sync(*sync_);
  } else {
    send_news();
  }
  sync_.reset();
  dealt_.clear();
  deliveries_.clear();
  if (std::exchange(told_target_, target) != target) {
    pb::ServerMessage message;
    message.mutable_target()->set_target_id(to_wire(target));
    player().send(message);
  }
  if (board().game.over() && !std::exchange(told_end_, true)) {
    show(target);
  }
}

void PredictingSeat::send_sync(pb::SyncReason reason) const {
  Sync sync{.basis = basis_,
            .inputs_applied = inputs_applied_,
            .rules = board().game.rules(),
            .state = board().game.state()};
  for (const InFlight& in_flight : board().in_flight) {
    sync.deliveries.push_back(in_flight.delivery);
  }
  pb::ServerMessage message;
  write(sync, *message.mutable_sync());
  message.mutable_sync()->set_round(context().round);
  message.mutable_sync()->set_reason(reason);
  message.mutable_sync()->set_starts_at(starts_at_.count());
  player().send(message);
}

void PredictingSeat::send_news() const {
  if (!dealt_.empty()) {
    pb::ServerMessage message;
    message.mutable_dealt()->set_pieces(dealt_);
    message.mutable_dealt()->set_inputs_applied(inputs_applied_);
    // The queue is long, so these pieces can wait for a frame that is going anyway.
    if (player().connection != nullptr) {
      player().connection->send_along(Packet{message});
    }
  }
  for (const Delivery& delivery : deliveries_) {
    pb::ServerMessage message;
    write(delivery, *message.mutable_delivery());
    player().send(message);
  }
}

} // namespace linefall::server
