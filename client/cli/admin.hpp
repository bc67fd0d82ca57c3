// `linefall-cli admin`: the operator's commands that are HTTP routes. The rest are in
// moderation.hpp.
#pragma once

#include "cli/club_client.hpp"
#include "cli/format.hpp"

#include <array>

namespace linefall::cli {

struct AdminCommand {
  const char* name;
  const char* method;
  const char* route;
  const char* parameter; ///< Of the route; null if the command takes no argument.
  const char* help;
};

inline constexpr std::array admin_commands{
    AdminCommand{"list", "GET", "players", nullptr,
                 "List everyone, with their rooms and addresses"},
    AdminCommand{"kick", "POST", "kick", "who", "Disconnect a player"},
    AdminCommand{"ban", "POST", "ban", "who",
                 "Ban a claimed name, a guest's address, or any address"},
    AdminCommand{"unban", "POST", "unban", "who", "Lift the bans on a name or an address"},
    AdminCommand{"bans", "GET", "bans", nullptr, "List the bans"},
    AdminCommand{"announce", "POST", "announce", "text", "Say something to everyone"},
    AdminCommand{"backup", "POST", "backup", nullptr,
                 "Copy the database into the server's backups folder"}};

Outcome administer(const AdminCommand& command, const Credentials& who, const std::string& argument,
                   Format format);

} // namespace linefall::cli
