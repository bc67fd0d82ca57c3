// The ways in which an auto-player can prefer to attack.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace linefall::ai {

/// `strongest` has no preference: it plays for whatever the rules reward most.
enum class Style : std::uint8_t { strongest, balanced, spins, quads, downstack, combo };

/// In the order of Style.
inline constexpr std::array<std::string_view, 6> style_names{"strongest", "balanced",  "spins",
                                                             "quads",     "downstack", "combo"};

} // namespace linefall::ai
