// `linefall-cli admin`: the commands that a moderator can give too.
#pragma once

#include "cli/club_client.hpp"
#include "cli/format.hpp"

#include <array>

namespace linefall::cli {

struct ModeratorCommand {
  const char* name;
  const char* action;
  /// What its arguments are called. An ID is a number, and any other first one is the subject.
  const char* first;
  const char* second;
  const char* help;
};

inline constexpr std::array moderator_commands{
    ModeratorCommand{"reports", "reports", nullptr, nullptr, "List the open reports"},
    ModeratorCommand{"dismiss", "dismiss", "ID", nullptr,
                     "Close a report, and release any record that it holds"},
    ModeratorCommand{"records", "records", "name", nullptr,
                     "List a name's records, with their matches"},
    ModeratorCommand{"strike", "strike", "ID", nullptr,
                     "Take a match off the leaderboards and ratings"},
    ModeratorCommand{"unstrike", "unstrike", "ID", nullptr, "Undo that"},
    ModeratorCommand{"mute", "mute", "who", nullptr, "Keep a name or an address out of every chat"},
    ModeratorCommand{"unmute", "unmute", "who", nullptr, "Lift the mutes on a name or an address"},
    ModeratorCommand{"sanctions", "sanctions", nullptr, nullptr,
                     "List the bans and mutes, with their ends and reasons"},
    ModeratorCommand{"rename", "rename", "name", "new-name", "Give a claimed name another"},
    ModeratorCommand{"delete", "delete", "name", nullptr,
                     "Delete a claimed name, with its records and rating"},
    ModeratorCommand{"recover", "recover", "name", nullptr,
                     "Print a one-time code for a lost secret"},
    ModeratorCommand{"role", "role", "name", "role",
                     "Make a claimed name a moderator, an organiser or none"},
    ModeratorCommand{"roles", "roles", nullptr, nullptr, "List those who have a role"},
    ModeratorCommand{"forbid", "forbid", "pattern", nullptr,
                     "Forbid a name; * at its start or end is any text"},
    ModeratorCommand{"allow", "allow", "pattern", nullptr, "Undo that"},
    ModeratorCommand{"forbidden", "forbidden", nullptr, nullptr, "List the forbidden names"},
    ModeratorCommand{"close", "close", "room", nullptr, "Put everyone out of a room"},
    ModeratorCommand{"make-standing", "make_standing", "room", nullptr,
                     "Have a room keep its settings and owners"},
    ModeratorCommand{"end-standing", "end_standing", "room", nullptr, "Undo that"},
    ModeratorCommand{"standing-rooms", "standing_rooms", nullptr, nullptr, "List those rooms"},
    ModeratorCommand{"message", "message", "text", nullptr,
                     "Set the message of the day; '' goes back to the setting"},
    ModeratorCommand{"log", "log", nullptr, nullptr, "Show who did what, the latest first"}};

/// At a terminal, a ban or a mute of an address says whom it would hit, and asks first.
Outcome moderate(const Credentials& who, pb::ModerationCommand command, Format format);
bool asks_before_acting(Format format);
/// Prints what a command has done, or the list that it has asked for.
void print_answer(const pb::ClubAnswer& answer, Format format);

} // namespace linefall::cli
