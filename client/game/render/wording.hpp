// Numbers, dates and sentences as the screens spell them, in the player's language.
#pragma once

#include "engine/time.hpp"

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace linefall::game {

/// 12,345
std::string grouped(std::int64_t number);

/// 1:05, 1:05.2 or 1:05.250, for 0, 1 or 3 decimals.
std::string clock_text(Millis time, int decimals);

/// A moment, counted from 1970, in the local time zone and in a format of strftime's.
std::string date_text(Millis date, std::string_view format);

/// 31 Dec 2026
std::string day_text(Millis date);

/// 18:30
std::string time_of_day_text(Millis date);

/// 31 Dec, 18:30
std::string moment_text(Millis date);

/// Thu 31 Dec at 18:30
std::string weekday_moment_text(Millis date);

/// 1st, 2nd, 11th
std::string ordinal(int place);

/// How many in each `period` of `time`.
double rate(int count, Millis time, Millis period);

std::string capitalised(std::string_view word);
std::string upper_case(std::string_view text);

/// With a full stop.
std::string as_sentence(std::string_view text);

/// Whole sentences one after another, without the empty ones.
std::string joined_sentences(std::initializer_list<std::string_view> sentences);

/// Short facts with a dot between them, without the empty ones.
std::string dotted(std::initializer_list<std::string_view> parts);

/// Each of a table's texts, which are marked with translatable().
std::vector<std::string> translated(std::span<const std::string_view> texts);

} // namespace linefall::game
