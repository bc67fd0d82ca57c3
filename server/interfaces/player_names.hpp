// The names that a server lets players have. Clients and stored files check only check_text().
#pragma once

#include "wire/result.hpp"

#include <array>
#include <optional>
#include <string_view>

namespace linefall::server {

/// Shown in place of someone who has deleted their account.
inline constexpr std::string_view deleted_player_name = "Deleted player";

/// The names that the server and its clients use themselves. Nobody can claim one.
inline constexpr std::array<std::string_view, 5> reserved_names{deleted_player_name, "Guest",
                                                                "Viewer", "Server", "Linefall"};

/// In any letter case and spacing.
bool is_reserved_name(std::string_view name);

/// Refuses bad text, a name that shows nothing, and the name of deleted players.
[[nodiscard]] std::optional<Problem> check_player_name(std::string_view name);

} // namespace linefall::server
