// The results of `solo` and `arena`, as a line for people or a line of JSON.
#pragma once

#include "bot/arena.hpp"
#include "bot/solo.hpp"

namespace linefall::bot {

std::string describe(const SoloResult& result);
std::string to_json(const SoloResult& result);

std::string describe(const Duel& duel, const Both<PlayerChoice>& players);
std::string to_json(const Duel& duel);

/// Such as "7 to 2 with 1 drawn, Elo +191 (-31 to +413)".
std::string score_line(const Standings& standings);

/// A line for each player, and the score.
std::string describe(const Standings& standings, const Both<PlayerChoice>& players);
std::string to_json(const Standings& standings);

} // namespace linefall::bot
