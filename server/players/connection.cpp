#include "players/connection.hpp"

#include <fmt/format.h>

namespace linefall::server {
namespace {

constexpr int seconds_of_burst = 5;
/// Of small binary frames. A person's game sends a third of this.
constexpr Rate ordinary_pace{60, 2s};
constexpr Millis paying_time = 30s;
/// A client that goes past that pace pays afterwards for the frames that took it there.
constexpr Nanos cost_of_the_free_frames = 2ms;
/// For this long after a request, a client of an address that is over its share also pays for each
/// frame that it is sent. Those may come of its request, in a tick that nobody measures.
constexpr Millis answering_time = 5s;
constexpr Nanos cost_of_making_a_byte{40};
/// A frame that is sent is charged to its reader from this size on.
constexpr std::int64_t costly_frame_bytes = 2048;

// A ping rides on a frame that is going anyway, if one goes between these two times.
constexpr Millis earliest_ping = 1500ms;
constexpr Millis latest_ping = 1750ms;
constexpr Millis first_pings = 1s;

pb::ServerMessage error_message(const Refusal& refusal, std::string_view request) {
  pb::ServerMessage message;
  message.mutable_error()->set_code(refusal.code);
  message.mutable_error()->set_message(refusal.why);
  set_sentence(*message.mutable_error(), refusal.parts);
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

bool Connection::take_pace(std::int64_t frames, Millis now) {
  if (!pace_.take(ordinary_pace, now, frames) &&
      now >= std::exchange(pays_until_, now + paying_time)) {
    link_.allowance->charge(cost_of_the_free_frames, now);
  }
  return now >= pays_until_;
}

bool Connection::keeps_ordinary_pace(std::size_t bytes, Encoding encoding, Millis now) {
  constexpr std::size_t small_frame_bytes = 128;
  constexpr std::int64_t cost_of_json = 4;
  const auto parts = static_cast<std::int64_t>(1 + bytes / small_frame_bytes);
  return take_pace(encoding == Encoding::json ? cost_of_json * parts : parts, now);
}

void Connection::note_faulty_play(Millis now) {
  constexpr std::int64_t cost_of_a_fault = 20;
  take_pace(cost_of_a_fault, now);
}

void Connection::send_encoded(std::string_view message) {
  if (!std::exchange(scheduled_, true)) {
    outgoing_.unflushed.push_back(this);
  }
  frame_.add(message);
}

void Connection::send_unhurried(const Packet& packet) {
  if (!std::exchange(among_unhurried_, true)) {
    outgoing_.unhurried.push_back(this);
  }
  frame_.add(packet.bytes(encoding()));
}

void Connection::flush_unhurried(Millis now) {
  among_unhurried_ = false;
  flush(now);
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
  if (among_unhurried_) {
    std::erase(outgoing_.unhurried, this);
  }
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
  const std::string frame = frame_.take();
  ++outgoing_.counts.frames_sent;
  outgoing_.counts.bytes_sent += frame.size();
  if (std::ssize(frame) >= costly_frame_bytes) {
    link_.allowance->charge(cost_of_a_byte * std::ssize(frame), now);
    over_allowance_until_ = now + link_.allowance->wait(now);
  }
  if (now < asked_at + answering_time && link_.allowance->address_wait(now) > 0ms) {
    link_.allowance->charge(cost_of_a_frame + cost_of_making_a_byte * std::ssize(frame), now);
  }
  link_.send(frame, frame_.encoding());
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
