#include "engine/overloaded.hpp"
#include "load/crowd.hpp"
#include "session/network.hpp"
#include "wire/frames.hpp"

namespace linefall::test {

using client::steady_now;

Visitor::Visitor(const Poller& poller, std::uint16_t port, const std::string& name, Part part,
                 Tally& tally, Dice& dice)
    : LoopbackSocket{poller}, part_{std::move(part)}, tally_{tally}, dice_{dice},
      session_{*this,
               {.address = {.host = "127.0.0.1", .port = port},
                .name = name,
                .kind = part_.spectates ? pb::CLIENT_KIND_VIEWER : pb::CLIENT_KIND_BOT,
                .controls = {.handling = fingers_handling}}} {
  ask([&](pb::ClientMessage& message) {
    part_.claims ? message.mutable_claim()->set_name(name)
                 : message.mutable_join()->set_room(part_.room);
  });
}

void Visitor::ask(const std::function<void(pb::ClientMessage&)>& fill) {
  pb::ClientMessage message;
  fill(message);
  session_.request(message);
}

bool Visitor::playing() const {
  const Game* game = session_.round() != nullptr ? session_.round()->own_game() : nullptr;
  return game != nullptr && game->phase() == Phase::playing && game->state().falling;
}

Millis Visitor::step(Millis now) {
  stepping_ = true;
  if (std::exchange(refused_, false)) {
    session_.closed("refused", now);
  }
  if (playing()) {
    press_keys(now);
  }
  session_.update(now);
  stepping_ = false;
  take_notices();
  // It wakes only when the session has a batch to send.
  const Millis flush_at =
      sent_at_ + (pressed_at_ > sent_at_ ? active_flush_interval : idle_flush_interval);
  const Millis usual = playing()
                           ? std::max(flush_at, now + 1ms)
                           : now + (part_.spectates ? idle_flush_interval : active_flush_interval);
  return playing() && !presses_.empty() ? std::min(usual, presses_.front().at) : usual;
}

void Visitor::press_keys(Millis now) {
  const Game& game = *session_.round()->own_game();
  if (!gives_up_at_) {
    gives_up_at_ = now + dice_.time(0ms, rounds_++ == 0 ? part_.stamina / 2 : part_.stamina);
  }
  if (now >= *gives_up_at_) {
    gives_up_at_ = Millis::max();
    ask([](pb::ClientMessage& message) { message.mutable_stand(); });
    ask([](pb::ClientMessage& message) { message.mutable_sit(); });
  }
  if (!presses_.empty() && now >= presses_.front().at) {
    const KeyPress press = presses_.front();
    presses_.pop_front();
    if (game.state().auto_shift) {
      session_.command(Action::stop_das, now);
    }
    session_.command(press.action, now);
    if (game.state().auto_shift && !press.held) {
      session_.command(Action::stop_das, now);
    }
    ++tally_.presses;
    pressed_at_ = now;
    if (press.action == Action::hard_drop) {
      ++tally_.pieces;
      dropped_at_[game.state().stats.pieces] = now;
      dropped_at_.erase(game.state().stats.pieces - 8);
    }
  }
  if (presses_.empty() && playing()) {
    presses_ = plan_presses(game, now, dice_);
  }
}

void Visitor::take_notices() {
  const auto queue = [](pb::ClientMessage& message) { message.mutable_quick_match(); };
  for (const client::Notice& notice : session_.take_notices()) {
    std::visit(Overloaded{[&](client::RoundStarted) {
                            presses_.clear();
                            dropped_at_.clear();
                            gives_up_at_.reset();
                            locks_seen_ = 0;
                          },
                          [&](const pb::RoundEnded& result) {
                            ++tally_.results;
                            seeds_ = {{result.round(), result.seed()}};
                          },
                          [&](const pb::Saved& saved) {
                            if (const auto seed = seeds_.find(saved.round());
                                seed != seeds_.end()) {
                              tally_.saved[saved.match_id()] = seed->second;
                            }
                            if (part_.claims) {
                              ask(queue);
                            }
                          },
                          [&](const pb::Account&) { ask(queue); },
                          [&](client::Corrected) { ++tally_.corrections; },
                          [&](const pb::Error&) { ++tally_.errors; }, [](const auto&) {}},
               notice);
  }
}

/// The session holds others' events back, to show them smoothly, so the frame is read here too.
void Visitor::time_locks(std::string_view frame, Millis now) {
  const auto messages = decode_server_frame(frame, Encoding::binary);
  for (const pb::ServerMessage& message : messages->messages()) {
    const pb::BoardUpdate& update = message.board_update();
    while (update.player_id() == to_wire(watched->session_.id()) &&
           locks_seen_ < update.snapshot().stats().pieces()) {
      if (const auto drop = watched->dropped_at_.find(++locks_seen_);
          drop != watched->dropped_at_.end()) {
        tally_.lock_delays.push_back(now - drop->second);
      }
    }
  }
}

void Visitor::open(const Address& address) {
  refused_ = !dial(address.port);
}

void Visitor::send(std::string frame) {
  ++tally_.frames_up;
  sent_at_ = stepping_ ? steady_now() : sent_at_;
  send_frame(frame);
  if (tape != nullptr) {
    tape->emplace_back(steady_now(), std::move(frame));
  }
}

void Visitor::socket_opened() {
  session_.opened(steady_now());
}

void Visitor::frame_arrived(std::string_view payload) {
  ++tally_.frames_down;
  const Millis now = steady_now();
  if (watched != nullptr) {
    time_locks(payload, now);
  }
  session_.received(payload, now);
}

void Visitor::socket_closed() {
  ++tally_.drops;
  session_.closed("closed", steady_now());
}

} // namespace linefall::test
