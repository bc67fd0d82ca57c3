#include "fake/wire.hpp"

namespace linefall::test {
namespace {

/// What the WebSocket layer's idle time-out would take.
constexpr Millis server_notices_silence = 30s;

} // namespace

Wire::Wire(Endpoint& client, server::Lobby& lobby, const Millis& now, Dice& dice)
    : client_{&client}, route_{client.route}, lobby_{lobby}, now_{now}, dice_{dice} {
  if (now < route_.down_until) {
    push(down_, {.kind = Transit::Kind::drop});
  } else {
    push(up_, {.kind = Transit::Kind::open});
  }
}

void Wire::push(std::deque<Transit>& line, Transit transit) {
  if (!cut_) {
    transit.arrives = now_ + route_.delay + dice_.time(-route_.jitter, route_.jitter);
    line.push_back(std::move(transit));
  }
}

bool Wire::is_due(const std::deque<Transit>& line) const {
  return !line.empty() && line.front().arrives <= now_ && route_.stalled_until <= now_;
}

void Wire::send(std::string_view frame, Encoding encoding) {
  backlog_ += frame.size();
  push(down_, {.kind = Transit::Kind::frame, .frame = std::string{frame}, .encoding = encoding});
}

void Wire::close() {
  in_lobby_ = false;
  push(down_, {.kind = Transit::Kind::goodbye});
}

void Wire::send_up(std::string frame, Encoding encoding) {
  push(up_, {.kind = Transit::Kind::frame, .frame = std::move(frame), .encoding = encoding});
}

void Wire::hang_up(server::Disconnect how) {
  client_ = nullptr;
  const bool goodbye = how == server::Disconnect::goodbye;
  push(up_, {.kind = goodbye ? Transit::Kind::goodbye : Transit::Kind::drop});
}

void Wire::cut(Cut cut) {
  if (std::exchange(cut_, true)) {
    return;
  }
  const bool noticed = cut == Cut::noticed;
  up_ = {{.kind = Transit::Kind::drop, .arrives = now_ + (noticed ? 0ms : server_notices_silence)}};
  down_.clear();
  if (noticed) {
    down_.push_back({.kind = Transit::Kind::drop, .arrives = now_});
  }
}

void Wire::deliver_up() {
  while (is_due(up_) && !(in_lobby_ && allowance->wait(now_) > 0ms)) {
    const Transit transit = std::move(up_.front());
    up_.pop_front();
    if (transit.kind == Transit::Kind::open) {
      in_lobby_ = true;
      lobby_.connect(*this, route_.address, now_);
      push(down_, {.kind = Transit::Kind::open});
    } else if (transit.kind == Transit::Kind::frame) {
      lobby_.receive(*this, transit.frame, transit.encoding, now_);
    } else {
      in_lobby_ = false;
      const bool goodbye = transit.kind == Transit::Kind::goodbye;
      lobby_.disconnect(*this, goodbye ? server::Disconnect::goodbye : server::Disconnect::dropped,
                        now_);
    }
  }
}

void Wire::deliver_down() {
  while (client_ != nullptr && is_due(down_)) {
    const Transit transit = std::move(down_.front());
    down_.pop_front();
    if (transit.kind == Transit::Kind::open) {
      client_->opened();
    } else if (transit.kind == Transit::Kind::frame) {
      backlog_ -= transit.frame.size();
      client_->bytes_down += transit.frame.size() + (transit.frame.size() < 126 ? 2 : 4);
      ++client_->frames_down;
      client_->received(transit.frame, transit.encoding);
    } else {
      std::exchange(client_, nullptr)->closed();
    }
  }
}

} // namespace linefall::test
