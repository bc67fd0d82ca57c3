// The times of handling, which a player may give in milliseconds or in frames of 1/60 s.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace linefall::game {

enum class TimeUnit : std::uint8_t { milliseconds, frames };

/// Reads "167", "167 ms", "10f" or "1.5 frames" as milliseconds. A bare number is in `usual`.
/// Milliseconds must be whole, and frames are rounded to the nearest one.
std::optional<int> parse_time(std::string_view text, TimeUnit usual);

/// The screen counts frames in tenths, which is about as fine as milliseconds are.
int tenths_of_frames(int milliseconds);
int milliseconds_of_tenths(int tenths);

/// "167 ms" or "10 f", in the player's language.
std::string time_text(int milliseconds, TimeUnit unit);

} // namespace linefall::game
