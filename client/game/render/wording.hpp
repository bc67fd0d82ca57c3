// Numbers and names as the screens spell them.
#pragma once

#include "engine/time.hpp"

#include <cstdint>
#include <string>

namespace linefall::game {

/// 12,345
std::string grouped(std::int64_t number);

/// 1:05, 1:05.2 or 1:05.250, for 0, 1 or 3 decimals.
std::string clock_text(Millis time, int decimals);

/// A moment, counted from 1970, in the local time zone and in a format of strftime's.
std::string date_text(Millis date, const char* format);

/// 1st, 2nd, 11th
std::string ordinal(int place);

/// How many in each `period` of `time`.
double rate(int count, Millis time, Millis period);

// These change ASCII letters only.
std::string capitalised(std::string_view word);
std::string upper_case(std::string_view text);

} // namespace linefall::game
