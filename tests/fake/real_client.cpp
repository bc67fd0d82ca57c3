#include "fake/real_client.hpp"

#include <unordered_map>

namespace linefall::test {

pb::ClientMessage request_of(std::string json) {
  std::ranges::replace(json, '\'', '"');
  const auto message = decode_client_message(json, Encoding::json);
  if (!message) {
    throw std::invalid_argument{message.why()};
  }
  return *message;
}

client::SessionOptions person(const std::string& name) {
  return {.address = {.host = "server"}, .name = name};
}

client::SessionOptions bot(const std::string& name, double pieces_per_second) {
  client::SessionOptions options = person(name);
  options.kind = pb::CLIENT_KIND_BOT;
  std::uint32_t temperament = 0;
  for (const char letter : name) {
    temperament = temperament * 2654435761U + static_cast<unsigned char>(letter);
  }
  options.controls.auto_player = {.pieces_per_second = pieces_per_second,
                                  .temperament = temperament};
  return options;
}

RealClient::RealClient(World& world, const client::SessionOptions& options, const Route& by)
    : world_{world}, clock_offset_{world.dice().time(0ms, 1000s)}, session_{*this, options} {
  route = by;
}

Millis RealClient::now() const {
  return clock_offset_ + world_.now() + world_.now() * drift / 1'000'000;
}

bool RealClient::playing() const {
  const client::Round* round = session_.round();
  return round != nullptr && round->own_game() != nullptr && game().state().started &&
         !game().over();
}

RealClient& RealClient::ask(const std::string& json) {
  // Reading JSON is slow, and a long simulation asks the same few things millions of times.
  thread_local std::unordered_map<std::string, pb::ClientMessage> known;
  const auto found = known.find(json);
  session_.request(found != known.end() ? found->second : known[json] = request_of(json));
  return *this;
}

void RealClient::cut(Wire::Cut cut) {
  if (wire_) {
    wire_->cut(cut);
  }
}

void RealClient::quit() {
  quit_ = true;
  close();
}

void RealClient::crash() {
  quit_ = true;
  if (const auto wire = std::exchange(wire_, nullptr)) {
    wire->hang_up(server::Disconnect::dropped);
  }
}

void RealClient::opened() {
  session_.opened(now());
}

void RealClient::received(const std::string& frame, Encoding /*encoding*/) {
  unread_.push_back(frame);
}

void RealClient::closed() {
  frozen_until = {};
  step();
  wire_.reset();
  session_.closed("the fake network closed it", now());
}

void RealClient::step() {
  if (quit_ || world_.now() < frozen_until) {
    return;
  }
  for (; !unread_.empty(); unread_.pop_front()) {
    session_.received(unread_.front(), now());
    collect();
  }
  session_.update(now());
  collect();
}

void RealClient::collect() {
  for (client::Notice& notice : session_.take_notices()) {
    if (listener) {
      listener(notice);
    } else {
      notices_.push_back(std::move(notice));
    }
  }
}

void RealClient::open(const Address& /*address*/) {
  if (wire_) {
    wire_->hang_up(server::Disconnect::dropped);
  }
  wire_ = world_.connect(*this);
}

void RealClient::send(std::string frame) {
  if (tamper) {
    pb::ClientMessage message = *decode_client_message(frame, Encoding::binary);
    if (!tamper(message)) {
      return;
    }
    frame = encode(message, Encoding::binary);
  }
  if (wire_) {
    wire_->send_up(std::move(frame), Encoding::binary);
  }
}

void RealClient::close() {
  if (const auto wire = std::exchange(wire_, nullptr)) {
    wire->hang_up(server::Disconnect::goodbye);
  }
}

} // namespace linefall::test
