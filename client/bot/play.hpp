// `linefall-bot play` and `ladder`: auto-players on a server, each on a connection of its own.
#pragma once

#include "bot/play_options.hpp"
#include "program/terminal.hpp"

namespace linefall::bot {

/// Prints a line for each match and bot, until each has played its matches or is interrupted. A
/// program that forfeits ends it with the reason. A bot in the queue outlasts any outage.
Outcome play(const PlayOptions& options);

/// Each entrant is `NAME=PLAYER`, or a player that goes by its own name. All claim their names and
/// play from the queue, as play() does; but a program that forfeits is started again.
Outcome run_ladder(const PlayOptions& options, const std::vector<std::string>& entrants);

} // namespace linefall::bot
