// Boards and queues as people type them, for scenarios and perft.
#pragma once

#include "engine/stack.hpp"
#include "wire/result.hpp"

#include <vector>

namespace linefall::cli {

/// Rows go top first and end at the floor. `.` is empty; `#`, G, X or a piece's letter is filled.
Result<Stack> parse_stack(const std::vector<std::string>& rows);

/// Piece letters, in either case.
Result<std::vector<Piece>> parse_queue(std::string_view letters);

/// Top first, with `#` for every filled cell and no empty rows at the top.
std::vector<std::string> rows_of(const Grid& grid);

} // namespace linefall::cli
