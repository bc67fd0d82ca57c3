// Rows as text, the form that the protocol, scenarios and tests share: ten characters from the
// left, each `.` for empty, `#` for garbage or a piece's letter.
#pragma once

#include "engine/stack.hpp"

namespace linefall {

using RowText = std::array<char, field_width>;

RowText row_text(const Stack& stack, int y);

/// Sets row y. False, with the row unchanged, if the text is not a row.
[[nodiscard]] bool set_row(Stack& stack, int y, std::string_view text);

} // namespace linefall
