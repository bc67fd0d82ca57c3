// What entrants and organisers do to a stored tournament, and what happens to one by itself.
#pragma once

#include "club/command.hpp"
#include "interfaces/club_settings.hpp"

namespace linefall::server {

ClubReply create_tournament(const Command& command, const pb::TournamentSpec& spec,
                            Creators creators);
ClubReply command_tournament(const Command& command, const pb::TournamentCommand& request);

/// Starts the tournament or cancels it, if its due_date() has come.
void act_when_due(Database& database, std::int64_t id, Millis date);

} // namespace linefall::server
