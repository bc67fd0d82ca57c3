// The queries on the server's bans, mutes and forbidden names.
#pragma once

#include "interfaces/archive.hpp"
#include "store/database.hpp"

namespace linefall::server::sanctions {

enum class Kind : std::uint8_t { ban, mute };

/// Some may have ended.
std::vector<ServerBan> list(Database& database, Kind kind);
/// It replaces any on the same account, or else the same name, with the same address.
void add(Database& database, Kind kind, const ServerBan& sanction);
/// Those of that name, or of that address if it is not empty.
std::vector<ServerBan> find(Database& database, Kind kind, std::string_view name,
                            const std::string& address);
/// Lifts and returns what find() finds.
std::vector<ServerBan> lift(Database& database, Kind kind, std::string_view name,
                            const std::string& address);
void delete_ended(Database& database, Millis date);

std::vector<std::string> forbidden_names(Database& database);
/// False if the pattern is that way already.
bool set_forbidden(Database& database, std::string_view pattern, bool forbidden);

} // namespace linefall::server::sanctions
