// Bytes as text, for where only text can be kept.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace linefall {

std::string to_base64(std::string_view bytes);
std::optional<std::string> from_base64(std::string_view text);

} // namespace linefall
