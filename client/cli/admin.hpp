// `linefall-cli admin`: the commands of a server's operator.
#pragma once

#include "cli/format.hpp"
#include "wire/address.hpp"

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

struct AdminOptions {
  Address server{.host = "127.0.0.1"};
  std::string token;
  std::string argument;
};

Outcome administer(const AdminCommand& command, const AdminOptions& options, Format format);

} // namespace linefall::cli
