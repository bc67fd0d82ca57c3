// The placeholders of a translatable text: `{}` for the next value, or `{0}` to `{9}`.
#pragma once

#include <bitset>
#include <span>
#include <string>
#include <string_view>

namespace linefall {

/// One bit for each value. The last stands for any value after the tenth.
using UsedValues = std::bitset<11>;

UsedValues values_used_by(std::string_view text);

/// A placeholder that has no value stays as it is. Braces in a value are text.
std::string with_values(std::string_view text, std::span<const std::string> values);

} // namespace linefall
