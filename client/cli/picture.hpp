// A room drawn in lines of text, with a terminal's colour codes.
#pragma once

#include "program/terminal.hpp"
#include "session/session.hpp"

#include <span>

namespace linefall::cli {

/// The boards that fit, the followed one and the survivors first, above the end of `commentary`.
/// No line is wider than the terminal, and there are no more lines than it has.
std::vector<std::string> draw_room(const client::Session& session, PlayerId followed,
                                   std::span<const std::string> commentary, TerminalSize size,
                                   Millis now);

} // namespace linefall::cli
