#include "players/connection.hpp"

#include <fmt/format.h>

namespace linefall::server {
namespace {

constexpr int seconds_of_burst = 5;

// A ping rides on a frame that is going anyway, if one goes between these two times.
constexpr Millis earliest_ping = 1500ms;
constexpr Millis latest_ping = 1750ms;
constexpr Millis first_pings = 1s;

pb::ServerMessage error_message(const Refusal& refusal, std::string_view request) {
  pb::ServerMessage message;
  message.mutable_error()->set_code(refusal.code);
  message.mutable_error()->set_message(refusal.why);
  message.mutable_error()->set_request(std::string{request});
  return message;
}

} // namespace

std::optional<Refusal> Connection::meter(std::size_t bytes, int actions, const Limits& limits,
                                         Millis now) {
  struct Reading {
    std::string_view unit;
    std::int64_t per_second;
    std::int64_t amount;
  };
  const std::array readings{
      Reading{"messages", limits.messages_per_second, 1},
      Reading{"actions", limits.actions_per_second, actions},
      Reading{"bytes", limits.bytes_per_second, static_cast<std::int64_t>(bytes)}};
  for (std::size_t index = 0; const Reading& reading : readings) {
    const Rate rate{reading.per_second * seconds_of_burst, seconds_of_burst * 1s};
    if (!meters_[index++].take(rate, now, reading.amount)) {
      return Refusal{pb::ERROR_CODE_TOO_FAST,
                     fmt::format("a client may send at most {} {} a second", reading.per_second,
                                 reading.unit)};
    }
  }
  return std::nullopt;
}

void Connection::send(const Packet& packet) {
  if (!std::exchange(scheduled_, true)) {
    outgoing_.unflushed.push_back(this);
  }
  frame_.add(packet.bytes(frame_.encoding()));
}

void Connection::send_along(const Packet& packet) {
  if (frame_.empty()) {
    frame_.add(packet.bytes(frame_.encoding()));
  } else {
    send(packet);
  }
}

void Connection::unschedule() {
  std::erase(outgoing_.unflushed, this);
}

void Connection::refuse(const Refusal& refusal, std::string_view request,
                        std::uint32_t request_id) {
  pb::ServerMessage message = error_message(refusal, request);
  message.mutable_error()->set_request_id(request_id);
  ++outgoing_.counts.refusals;
  send(Packet{message});
}

void Connection::refuse_fatally(const Refusal& refusal, std::string_view request) {
  pb::ServerMessage message = error_message(refusal, request);
  message.mutable_error()->set_fatal(true);
  ++outgoing_.counts.refusals;
  send(Packet{message});
}

void Connection::redirect(const pb::Redirect& redirect) {
  pb::ServerMessage message;
  *message.mutable_redirect() = redirect;
  send(Packet{message});
}

void Connection::flush(Millis now) {
  if (frame_.empty()) {
    return;
  }
  if (player_ != nullptr &&
      (!pinged_at_ || now - *pinged_at_ >= (round_trips_.full() ? earliest_ping : first_pings))) {
    ping(now);
  }
  scheduled_ = false;
  std::string frame = frame_.take();
  ++outgoing_.counts.frames_sent;
  outgoing_.counts.bytes_sent += frame.size();
  link_.send(std::move(frame), frame_.encoding());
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
  send(Packet{message});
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
