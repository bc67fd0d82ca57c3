// A practice session to and from the text of its file.
#pragma once

#include "practice/board.hpp"

namespace linefall::practice {

/// The steps of undo, and of redo, that outlast the program.
inline constexpr std::size_t steps_kept = 300;
inline constexpr std::size_t largest_session_file = 4'000'000;

std::string encode_session(const Session& session);
Result<Session> decode_session(std::string_view file);

} // namespace linefall::practice
