// Reading the fields of a message that another program wrote.
#pragma once

#include "engine/grid.hpp"
#include "wire/result.hpp"

#include <nlohmann/json.hpp>

namespace linefall::bot::tbp {

using Json = nlohmann::json;

/// Null if it is missing, or if `object` is no object.
const Json& field_of(const Json& object, const char* field);
/// Empty unless the object has that field, as a string.
std::string text_at(const Json& object, const char* field);
/// Some languages print every number with a fraction, so 3.0 is one too.
std::optional<int> whole_number(const Json& value, int low, int high);
/// Up to 40 rows of 10 cells, floor first.
Result<Grid> read_board(const Json& board);

/// Says that `what` is `value`, and must be `expected`.
Problem wrong(std::string_view what, const Json& value, std::string_view expected);

} // namespace linefall::bot::tbp
