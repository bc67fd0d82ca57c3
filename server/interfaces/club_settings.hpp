// What the operator sets about the server as a club's home.
#pragma once

#include <cstdint>
#include <string>

namespace linefall::server {

/// Who may create a tournament, beside the operator and the moderators.
enum class Creators : std::uint8_t { anyone, organisers, moderators };

/// One that is held is reported too, and is on no leaderboard until a moderator closes the report.
enum class InhumanRecords : std::uint8_t { report, hold };

struct ClubSettings {
  std::string name;
  std::string description;
  std::string message_of_the_day;
  Creators creators = Creators::anyone;
  int season_months = 3;
  /// A person's record at more pieces a second than this is reported to the moderators.
  int inhuman_pace = 9;
  InhumanRecords inhuman_records = InhumanRecords::report;
};

} // namespace linefall::server
