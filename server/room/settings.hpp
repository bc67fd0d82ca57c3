// What a room's host can set.
#pragma once

#include "match/board.hpp"
#include "wire/protocol.hpp"
#include "wire/result.hpp"
#include "wire/rules_wire.hpp"

namespace linefall::server {

enum class AutoStart : std::uint8_t { when_ready, timed, off };

/// What it takes to win a series.
struct SeriesGoal {
  int first_to = 1;
  int win_by = 1;

  bool takes_several_rounds() const { return first_to > 1 || win_by > 1; }

  friend bool operator==(const SeriesGoal&, const SeriesGoal&) = default;
};

inline constexpr int max_first_to = 99;

struct Settings {
  Rules rules = rules_for(Mode::versus);
  SharedStart start;
  bool race = false;
  int seats = max_boards;
  int teams = 0;
  int first_to = 1;
  int win_by = 1;
  bool winner_stays = false;
  AutoStart auto_start = AutoStart::when_ready;
  bool allow_auto_mode = true;
  Millis spectator_delay{};
  bool unlisted = false;
  std::string password;
  std::vector<std::string> reserved; ///< A seat is kept for each of these names.

  bool solo() const { return !has_attacks(rules) && !race; }
  SeriesGoal goal() const { return {first_to, win_by}; }
  Rules round_rules() const { return solo() ? rules : with_opponents(rules); }

  /// A client of version 0.1 can show and predict its rounds.
  bool known_to_first_release() const {
    return !race && !start && linefall::known_to_first_release(rules);
  }
};

/// `settings` with the changes that `in` asks for, or what is wrong with them.
Result<Settings> changed(Settings settings, const pb::RoomSettings& in);

/// Without the password.
pb::RoomSettings public_part(const Settings& settings);
pb::RoomSettings with_password(const Settings& settings);

} // namespace linefall::server
