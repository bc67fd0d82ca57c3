// Saves new values into a file that a person has edited, and keeps the rest as they wrote it.
#pragma once

#include <string>

namespace linefall::game {

/// `before` and `after` are the old and the new values in full, a line each. Only what differs
/// between them changes in `file`: comments, order and spelling stay.
std::string edited_toml(std::string_view file, std::string_view before, std::string_view after,
                        int version);

} // namespace linefall::game
