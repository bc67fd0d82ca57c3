// The places of a finished round, as rows of players or of teams with their players.
#pragma once

#include "game/ui/page.hpp"
#include "session/session.hpp"

namespace linefall::game {

/// The teams of a round by place, each as the sum of its players. Empty for a round without teams.
std::vector<pb::Standing> team_standings(const pb::RoundEnded& result);

void draw_standings(Ui& ui, List& list, const client::Session& session);

} // namespace linefall::game
