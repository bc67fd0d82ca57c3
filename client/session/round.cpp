#include "session/round.hpp"

#include "wire/timeline_wire.hpp"

namespace linefall::client {
namespace {

auto reporter(PlayerId player, const Moment& moment) {
  return [player, &moment](const Event& event) {
    moment.notices.emplace_back(BoardEvent{.player = player, .event = event});
  };
}

} // namespace

Round::Round(const pb::RoundStarted& started, const Rules& rules, PlayerId self)
    : number_{started.round()}, rules_{rules}, self_{self} {
  restate(started);
}

void Round::restate(const pb::RoundStarted& started) {
  starts_at_ = Millis{started.starts_at()};
  entrants_.clear();
  for (const pb::Entrant& entrant : started.entrants()) {
    entrants_.push_back(
        {.id = PlayerId{entrant.player_id()}, .name = entrant.name(), .team = entrant.team()});
  }
  if (find(self_) == nullptr) {
    own_.reset();
  }
}

const Entrant* Round::find(PlayerId id) const {
  const auto found = std::ranges::find(entrants_, id, &Entrant::id);
  return found == entrants_.end() ? nullptr : &*found;
}

Entrant* Round::entrant_with(std::uint32_t id) {
  const auto found = std::ranges::find(entrants_, PlayerId{id}, &Entrant::id);
  return found == entrants_.end() ? nullptr : &*found;
}

BoardView Round::view(const Entrant& entrant) const {
  return own_ && entrant.id == self_ ? view_of(own_->game()) : entrant.board.view();
}

PlayerId Round::target(const Entrant& entrant) const {
  return own_ && entrant.id == self_ ? own_target_ : entrant.board.target();
}

void Round::set_controls(const Controls& controls) {
  if (own_) {
    own_->set_controls(controls);
  }
}

void Round::command(const Command& command, const Moment& moment) {
  if (own_) {
    own_->command(command, moment.server, reporter(self_, moment));
  }
}

void Round::update(const Moment& moment) {
  if (own_) {
    const Entrant* rival = find(own_target_);
    own_->watch(rival != nullptr ? &rival->board.view() : nullptr);
    own_->advance(moment.server, reporter(self_, moment));
  }
  for (Entrant& entrant : entrants_) {
    entrant.board.play(moment.local, moment.notices);
  }
}

std::optional<Batch> Round::take_due_batch(const Moment& moment) {
  return own_ ? own_->take_due_batch(moment.server) : std::nullopt;
}

std::optional<Problem> Round::receive(const pb::ServerMessage& message, const Controls& controls,
                                      const Moment& moment) {
  switch (message.message_case()) {
  case pb::ServerMessage::kBoardUpdate:
    return receive(message.board_update(), moment);
  case pb::ServerMessage::kSync:
    return receive(message.sync(), controls, moment);
  case pb::ServerMessage::kDealt:
    return receive(message.dealt(), moment);
  case pb::ServerMessage::kDelivery:
    return receive(message.delivery());
  case pb::ServerMessage::kTarget:
    own_target_ = PlayerId{message.target().target_id()};
    break;
  case pb::ServerMessage::kAttackSent:
    moment.notices.emplace_back(message.attack_sent());
    break;
  case pb::ServerMessage::kKnockedOut:
    receive(message.knocked_out(), moment);
    break;
  case pb::ServerMessage::kRoundEnded:
    receive(message.round_ended(), moment);
    break;
  default:
    break;
  }
  return std::nullopt;
}

std::optional<Problem> Round::receive(const pb::BoardUpdate& update, const Moment& moment) {
  Entrant* entrant = entrant_with(update.player_id());
  if (entrant == nullptr) {
    return Problem{"an update names a board that is not in the round"};
  }
  auto problem = entrant->board.receive(update, moment.local);
  // A predicting seat is sent its own board only when its part in the round is over.
  if (entrant->id == self_ && own_) {
    own_.reset();
    entrant->board.finish(moment.notices);
  }
  return problem;
}

std::optional<Problem> Round::receive(const pb::Sync& in, const Controls& controls,
                                      const Moment& moment) {
  const auto sync = from_wire(in);
  if (!sync) {
    return sync.problem();
  }
  if (in.round() != number_ || result_) {
    return std::nullopt;
  }
  const Millis starts_at{in.starts_at()};
  if (!own_ || in.reason() == pb::SYNC_REASON_START) {
    own_.emplace(*sync, starts_at, controls);
    return std::nullopt;
  }
  own_->correct(*sync, starts_at, reporter(self_, moment));
  ++corrections_;
  moment.notices.emplace_back(Corrected{in.reason()});
  return std::nullopt;
}

std::optional<Problem> Round::receive(const pb::Dealt& dealt, const Moment& moment) {
  if (!own_) {
    return std::nullopt;
  }
  own_->predictor().confirm(dealt.inputs_applied());
  for (const char letter : dealt.pieces()) {
    const auto piece = piece_from_letter(letter);
    if (!piece) {
      return Problem{"it dealt a piece that does not exist"};
    }
    own_->predictor().deal(*piece, reporter(self_, moment));
  }
  return std::nullopt;
}

std::optional<Problem> Round::receive(const pb::Delivery& in) {
  const auto delivery = from_wire(in);
  if (!delivery) {
    return delivery.problem();
  }
  if (own_) {
    own_->predictor().deliver(*delivery);
  }
  return std::nullopt;
}

void Round::receive(const pb::KnockedOut& knock_out, const Moment& moment) {
  if (Entrant* by = entrant_with(knock_out.by_id())) {
    ++by->knockouts;
  }
  moment.notices.emplace_back(knock_out);
}

void Round::receive(const pb::RoundEnded& result, const Moment& moment) {
  if (result.round() != number_) {
    return;
  }
  own_.reset();
  for (Entrant& entrant : entrants_) {
    entrant.board.finish(moment.notices);
  }
  result_ = result;
}

} // namespace linefall::client
