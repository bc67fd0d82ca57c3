// `linefall-bot tbp`: our expert, as a bot for other people's programs.
#pragma once

#include "ai/players.hpp"
#include "program/terminal.hpp"

#include <iosfwd>

namespace linefall::bot::tbp {

/// Talks until `quit` or the end of `in`. A message that makes no sense ends it with the reason.
Outcome serve(const ai::AutoPlayer& auto_player, std::istream& in, std::ostream& out);

} // namespace linefall::bot::tbp
