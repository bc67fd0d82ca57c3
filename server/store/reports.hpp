// What players and the server have reported to the moderators, and the log of what was done.
#pragma once

#include "store/database.hpp"
#include "wire/protocol.hpp"

namespace linefall::server::reports {

struct Report {
  std::string kind;
  std::string subject;
  std::string reporter; ///< Empty for the server itself.
  std::string text;
  std::optional<std::int64_t> match;
  std::string guest_address; ///< If the subject is a guest.
};

/// Does nothing if the same report is open already.
void add(Database& database, const Report& report, Millis date);
/// The name in first place. Nothing unless there is such a match, and it is listed.
std::optional<std::string> first_player_of(Database& database, std::int64_t match);
std::int64_t count_open(Database& database);
/// The oldest first.
std::vector<pb::ModerationItem> list_open(Database& database);
/// A record that was held for the report goes on the leaderboards. False if it is not open.
bool dismiss(Database& database, std::int64_t id);
void close_those_of(Database& database, std::int64_t match);

struct LogEntry {
  std::string actor; ///< Empty for the operator.
  std::string action;
  std::string subject;
  std::string text;
  std::int64_t match = 0;
};

void log(Database& database, const LogEntry& entry, Millis date);
/// The newest first, from before that id.
std::vector<pb::ModerationItem> list_log(Database& database, std::int64_t before);

} // namespace linefall::server::reports
