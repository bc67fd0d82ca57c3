#include "rooms/connection.hpp"

namespace linefall::server {
namespace {

// A ping rides on a frame that is going anyway, if one goes between these two times.
constexpr Millis earliest_ping = 1s;
constexpr Millis latest_ping = 1750ms;

pb::ServerMessage error_message(const Refusal& refusal, std::string_view request) {
  pb::ServerMessage message;
  message.mutable_error()->set_code(refusal.code);
  message.mutable_error()->set_message(refusal.why);
  message.mutable_error()->set_request(std::string{request});
  return message;
}

} // namespace

void Connection::send(const Packet& packet) {
  if (frame_.empty()) {
    unflushed_.push_back(&link_);
  }
  frame_.add(packet.bytes(frame_.encoding()));
}

void Connection::refuse(const Refusal& refusal, std::string_view request) {
  send(Packet{error_message(refusal, request)});
}

void Connection::refuse_fatally(const Refusal& refusal, std::string_view request) {
  pb::ServerMessage message = error_message(refusal, request);
  message.mutable_error()->set_fatal(true);
  send(Packet{std::move(message)});
}

void Connection::flush(Millis now) {
  if (frame_.empty()) {
    return;
  }
  if (player_ != nullptr && (!pinged_at_ || now - *pinged_at_ >= earliest_ping)) {
    ping(now);
  }
  link_.send(frame_.take(), frame_.encoding());
}

void Connection::ping_if_due(Millis now) {
  if (pinged_at_ && now - *pinged_at_ >= latest_ping) {
    ping(now);
  }
}

void Connection::ping(Millis now) {
  pinged_at_ = now;
  pb::ServerMessage message;
  message.mutable_ping()->set_server_time(now.count());
  message.mutable_ping()->set_round_trip(to_wire(round_trip_));
  send(Packet{std::move(message)});
}

void Connection::ponged(Millis ping_time, Millis now) {
  if (ping_time < opened_at_ || ping_time > now) {
    return;
  }
  if (round_trips_.full()) {
    round_trips_.erase(round_trips_.begin());
  }
  round_trips_.push_back(now - ping_time);
  auto sorted = round_trips_;
  Millis* median = sorted.begin() + sorted.size() / 2;
  std::nth_element(sorted.begin(), median, sorted.end());
  round_trip_ = *median;
}

} // namespace linefall::server
