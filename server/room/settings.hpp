// What a room's host can set.
#pragma once

#include "match/board.hpp"
#include "wire/protocol.hpp"
#include "wire/result.hpp"

namespace linefall::server {

enum class AutoStart : std::uint8_t { when_ready, timed, off };

struct Settings {
  Rules rules = rules_for(Mode::versus);
  int seats = max_boards;
  int teams = 0;
  int first_to = 1;
  AutoStart auto_start = AutoStart::when_ready;
  bool allow_auto_mode = true;
  Millis spectator_delay{};
  bool unlisted = false;
  std::string password;

  bool solo() const { return rules.mode != Mode::versus; }
};

/// `settings` with the changes that `in` asks for, or what is wrong with them.
Result<Settings> changed(Settings settings, const pb::RoomSettings& in);

/// Without the password.
pb::RoomSettings public_part(const Settings& settings);

} // namespace linefall::server
