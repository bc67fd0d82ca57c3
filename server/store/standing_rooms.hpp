// The queries on standing rooms, which keep their settings and owners while nobody is in them.
#pragma once

#include "interfaces/archive.hpp"
#include "store/database.hpp"

namespace linefall::server {

struct StandingRoom {
  struct Owner {
    std::string name;
    std::optional<AccountId> account; ///< Nothing if nobody had claimed the name, or it is deleted.
  };

  std::string name;
  pb::RoomSettings settings; ///< With the password.
  std::vector<Owner> owners;
  std::string source; ///< Its entry in the settings file; empty if a moderator made it.
  std::int64_t edition = 0;
};

namespace standing_rooms {

/// Each owner has their present name.
std::vector<StandingRoom> list(Database& database);

/// Makes or replaces the room. An owner who comes with no account gets the one that this room has
/// had under that name, and only a name that is new to it is looked up. So a name that is claimed
/// later never becomes an owner by itself.
void put(Database& database, const StandingRoom& room);
/// For a change that the room's host has made.
void save_settings(Database& database, std::string_view name, const pb::RoomSettings& settings);
/// False if there is none of that name.
bool remove(Database& database, std::string_view name);

/// Makes the rooms that come from the settings file equal to these. One whose entry is unchanged
/// keeps what its host has set since.
void follow_settings_file(Database& database, const std::vector<StandingRoom>& rooms);

} // namespace standing_rooms
} // namespace linefall::server
