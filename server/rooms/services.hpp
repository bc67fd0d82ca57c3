// What the lobby and all of its rooms share.
#pragma once

#include "match/match.hpp"
#include "rooms/limits.hpp"
#include "wire/protocol.hpp"

#include <functional>

namespace linefall::server {

struct Services {
  Limits limits;

  /// For seeds and tokens, so a real server's must be unpredictable.
  std::function<std::uint64_t()> random;
  std::function<void(std::string_view)> log = [](std::string_view) {};

  /// Hears of each round's result once, with its boards as they ended.
  std::function<void(std::string_view room, const Match&, const pb::RoundEnded&)> finished;

  /// The time of the call that the lobby is in.
  Millis now{};

  /// The server has just been stalled, and blames nobody for lateness until it has read its
  /// sockets.
  bool catching_up = false;

  std::uint32_t players_seen = 0;
  PlayerId new_player_id() { return PlayerId{++players_seen}; }
};

} // namespace linefall::server
