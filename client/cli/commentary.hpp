// A room's happenings in words: for a pipe, and for the lines below the boards in a terminal.
#pragma once

#include "session/session.hpp"

namespace linefall::cli {

/// Printable lines; none for a notice that is not worth one.
std::vector<std::string> comment_on(const client::Notice& notice, const client::Session& session);

/// A heading, then a line for each player.
std::vector<std::string> result_table(const pb::RoundEnded& result);

std::string result_json(const pb::RoundEnded& result);

/// Such as "spin double, back-to-back, combo 3".
std::string describe(const Clear& clear);

} // namespace linefall::cli
