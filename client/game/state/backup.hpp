// Takes a player's settings, records, secrets and replays from one browser or computer to another.
#pragma once

#include "game/state/context.hpp"

namespace linefall::game {

inline constexpr std::string_view backup_name = "linefall.lfbackup";
inline constexpr std::size_t max_backup_bytes = 256 * mebibyte;

/// Refuses to make one that would be too large to import.
Result<std::string> export_backup(const Context& context,
                                  std::size_t most_bytes = max_backup_bytes);

/// What a file from export_backup() holds, in words.
std::string backup_contents(std::string_view file);

/// Takes a backup or a single replay, and says what it has taken. The settings replace the present
/// ones; a record is kept only if it is better; no secret or replay is lost. A damaged file changes
/// nothing.
Result<std::string> import_backup(Context& context, std::string_view file);

} // namespace linefall::game
