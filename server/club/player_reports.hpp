// A player's report to the moderators.
#pragma once

#include "club/command.hpp"
#include "lobby/player_list.hpp"
#include "store/reports.hpp"

namespace linefall::server {

/// On the rooms' thread: checks the text, and that a chat line was really said in the sender's
/// room.
Result<reports::Report> prepare_report(const PlayerList& players, const Player& sender,
                                       const pb::Report& request);
ClubReply file_report(const Command& command, reports::Report report);

} // namespace linefall::server
