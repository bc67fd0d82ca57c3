// What the reader and the writer of settings.toml must agree on.
#pragma once

#include <array>
#include <string_view>

namespace linefall::game {

inline constexpr int settings_version = 1;
inline constexpr std::string_view systems_language_word = "system";

/// In the order of Device.
inline constexpr std::array<std::string_view, 2> binding_tables{"keys", "gamepad"};

} // namespace linefall::game
