#include "game/settings/times.hpp"

#include "language/translate.hpp"
#include "wire/text.hpp"

#include <cmath>

namespace linefall::game {
namespace {

constexpr double frame_milliseconds = 1000.0 / 60;

/// With a point or a comma before any decimals.
std::optional<double> parse_decimal(std::string_view text) {
  constexpr std::size_t most_digits = 9;
  const std::size_t point = std::min(text.find_first_of(".,"), text.size());
  const std::string_view decimals = text.substr(std::min(point + 1, text.size()));
  const std::string digits = std::string{text.substr(0, point)}.append(decimals);
  const auto number = parse_whole<int>(digits);
  if (!number || digits.size() > most_digits) {
    return std::nullopt;
  }
  return *number / std::pow(10.0, static_cast<double>(decimals.size()));
}

std::string milliseconds_text(std::string_view number) {
  // Translators: milliseconds.
  return tr("{} ms", number);
}

std::string frames_text(std::string_view number) {
  // Translators: frames, each a sixtieth of a second. Keep it short.
  return tr("{} f", number);
}

std::optional<TimeUnit> unit_named(std::string_view word) {
  if (word == "ms" || word == case_folded(trimmed(milliseconds_text("")))) {
    return TimeUnit::milliseconds;
  }
  if (word == "f" || word == "frame" || word == "frames" ||
      word == case_folded(trimmed(frames_text("")))) {
    return TimeUnit::frames;
  }
  return std::nullopt;
}

} // namespace

std::optional<int> parse_time(std::string_view text, TimeUnit usual) {
  constexpr double longest = 1e6;
  // This also makes plain digits of the wide ones that an input method types.
  const std::string folded = case_folded(text);
  text = trimmed(folded);
  const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789.,"));
  const std::string_view word = trimmed(text.substr(digits.size()));
  const auto unit = word.empty() ? usual : unit_named(word);
  const auto number = parse_decimal(digits);
  if (!number || !unit || *number > longest) {
    return std::nullopt;
  }
  if (unit == TimeUnit::frames) {
    return static_cast<int>(std::lround(*number * frame_milliseconds));
  }
  // "1,000" could be one millisecond or a thousand.
  return parse_whole<int>(digits);
}

int tenths_of_frames(int milliseconds) {
  return static_cast<int>(std::lround(10 * milliseconds / frame_milliseconds));
}

int milliseconds_of_tenths(int tenths) {
  return static_cast<int>(std::lround(tenths * frame_milliseconds / 10));
}

std::string time_text(int milliseconds, TimeUnit unit) {
  if (unit == TimeUnit::milliseconds) {
    return milliseconds_text(std::to_string(milliseconds));
  }
  const int tenths = tenths_of_frames(milliseconds);
  return frames_text(tenths % 10 == 0 ? std::to_string(tenths / 10)
                                      : fmt::format("{}.{}", tenths / 10, tenths % 10));
}

} // namespace linefall::game
