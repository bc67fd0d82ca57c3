// The names that a server lets players have. Clients and stored files check only check_text().
#pragma once

#include "wire/result.hpp"
#include "wire/sentence_wire.hpp"

#include <array>
#include <optional>
#include <string_view>
#include <vector>

namespace linefall::server {

/// No claimed name has it, so a name with a suffix is never someone's.
inline constexpr char suffix_mark = '#';

/// Shown in place of someone who has deleted their account.
inline constexpr std::string_view deleted_player_name = "Deleted player";

/// The names that the server and its clients use themselves. Nobody can claim one.
inline constexpr std::array<std::string_view, 5> reserved_names{deleted_player_name, "Guest",
                                                                "Viewer", "Server", "Linefall"};

/// In any letter case and spacing.
bool is_reserved_name(std::string_view name);

/// A pattern is a name, with * at its start or its end for any text. Letter case and spaces count
/// for nothing.
bool is_forbidden(std::string_view name, const std::vector<std::string>& patterns);

/// Refuses bad text, a name that shows nothing, and the name of deleted players.
[[nodiscard]] std::optional<Problem> check_player_name(std::string_view name);
/// The same for a name that is to be claimed, which must not be reserved or forbidden either.
[[nodiscard]] std::optional<Sentence> check_claimed_name(std::string_view name,
                                                         const std::vector<std::string>& forbidden);

} // namespace linefall::server
