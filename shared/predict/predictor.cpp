#include "predict/predictor.hpp"

#include "engine/overloaded.hpp"

namespace linefall {

Predictor::Predictor(const Sync& sync)
    : game_{sync.rules, sync.state}, basis_{sync.basis}, deliveries_{sync.deliveries.begin(),
                                                                     sync.deliveries.end()},
      confirmed_{sync.inputs_applied}, events_sent_{sync.state.events}, reached_{sync.state.time} {}

template <typename Step> void Predictor::watching(EventSink sink, const Step& step) {
  step([&](const Event& event) {
    urgent_ = urgent_ || std::holds_alternative<Locked>(event.what) || game_.over();
    sink.send(event);
  });
}

void Predictor::correct(const Sync& sync, EventSink sink) {
  const std::uint32_t heard = game_.state().events;
  const Millis present = std::max(game_.time(), reached_);
  const bool was_started = game_.state().started;
  if (sync.basis.epoch == basis_.epoch) {
    confirm(sync.inputs_applied);
    game_ = Game{sync.rules, sync.state};
    basis_ = sync.basis;
    surplus_.clear();
    deliveries_.assign(sync.deliveries.begin(), sync.deliveries.end());
  } else {
    *this = Predictor{sync};
  }
  if (!was_started || !sync.state.started) {
    return;
  }
  const auto unheard = [&](const Event& event) {
    if (event.number > heard) {
      sink.send(event);
    }
  };
  for (const Stamped& input : unconfirmed_) {
    game_.advance(input.at, unheard);
    run(input.command, unheard);
  }
  game_.advance(present, unheard);
  urgent_ = true;
}

void Predictor::deal(Piece piece, EventSink sink) {
  surplus_.push_back(piece);
  fill_queue(sink);
}

void Predictor::fill_queue(EventSink sink) {
  for (; !surplus_.empty() && !game_.state().queue.full(); surplus_.pop_front()) {
    watching(sink, [&](EventSink watcher) { game_.deal(surplus_.front(), watcher); });
  }
}

void Predictor::confirm(std::uint32_t inputs_applied) {
  while (confirmed_ < inputs_applied && unconfirmed_.size() > unsent_) {
    unconfirmed_.pop_front();
    ++confirmed_;
  }
}

void Predictor::advance(Millis to, EventSink sink) {
  if (to < 0ms) {
    return;
  }
  watching(sink, [&](EventSink watcher) {
    game_.start(watcher);
    game_.advance(to, watcher);
  });
  fill_queue(sink);
  while (!deliveries_.empty() && takes_commands()) {
    apply(Accept{deliveries_.front().number}, sink);
  }
}

void Predictor::apply(const Command& command, EventSink sink) {
  if (!takes_commands()) {
    return;
  }
  unconfirmed_.push_back({.at = game_.time(), .command = command});
  ++unsent_;
  urgent_ = urgent_ || !std::holds_alternative<Action>(command);
  watching(sink, [&](EventSink watcher) { run(command, watcher); });
}

bool Predictor::takes_commands() const {
  // After a correction the board can stand before a time that the server has already been told of.
  return game_.state().started && !game_.starved() && !game_.over() && game_.time() >= reached_;
}

void Predictor::run(const Command& command, EventSink sink) {
  std::visit(Overloaded{
                 [&](Accept accept) {
                   // The server may have stamped this one already.
                   if (!deliveries_.empty() && deliveries_.front().number == accept.delivery) {
                     game_.apply(deliveries_.front().input(), sink);
                     deliveries_.pop_front();
                   }
                 },
                 [&](const auto& input) { game_.apply(input, sink); },
             },
             command);
}

Batch Predictor::take_batch() {
  reached_ = std::max(reached_, game_.time());
  if (unsent_ > 0) {
    reached_ = std::max(reached_, unconfirmed_.back().at);
  }
  Batch batch{
      .basis = basis_,
      .inputs = {unconfirmed_.end() - static_cast<std::ptrdiff_t>(unsent_), unconfirmed_.end()},
      .reached = reached_};
  // The server's board never waits for a piece, so a starved one has nothing to compare.
  if (!game_.starved()) {
    batch.hash = hash_of(game_.state());
  }
  unsent_ = 0;
  urgent_ = false;
  events_sent_ = game_.state().events;
  return batch;
}

} // namespace linefall
