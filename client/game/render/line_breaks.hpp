// Where a line of text may end.
#pragma once

#include <string_view>

namespace linefall::game {

/// The last place up to `most` bytes at which to break: at a space, or beside a Japanese or Chinese
/// character, but never so that a line starts with closing punctuation or ends with opening
/// punctuation. If there is none it is `most`, which must lie between two graphemes.
std::size_t last_line_break(std::string_view text, std::size_t most);

} // namespace linefall::game
