#include "game/render/wording.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <ctime>

namespace linefall::game {

std::string grouped(std::int64_t number) {
  std::string digits = std::to_string(number);
  for (auto at = std::ssize(digits) - 3; at > (number < 0 ? 1 : 0); at -= 3) {
    digits.insert(static_cast<std::size_t>(at), ",");
  }
  return digits;
}

std::string clock_text(Millis time, int decimals) {
  const auto count = std::max(time, 0ms).count();
  const std::string whole = fmt::format("{}:{:02}", count / 60'000, count / 1000 % 60);
  return decimals == 0 ? whole
                       : whole + fmt::format(".{:03}", count % 1000).substr(0, decimals + 1);
}

std::string date_text(Millis date, const char* format) {
  const std::time_t seconds = date / 1s;
  const std::tm* local = std::localtime(&seconds);
  std::array<char, 64> text{};
  return {text.data(),
          local == nullptr ? 0 : std::strftime(text.data(), text.size(), format, local)};
}

std::string ordinal(int place) {
  constexpr std::array endings{"th", "st", "nd", "rd"};
  const int last = place % 10;
  const bool plain = last < 0 || last > 3 || place / 10 % 10 == 1;
  return std::to_string(place) + endings[plain ? 0 : last];
}

double rate(int count, Millis time, Millis period) {
  return time > 0ms ? count * (std::chrono::duration<double>{period} / time) : 0;
}

std::string upper_case(std::string_view text) {
  std::string upper{text};
  for (char& letter : upper) {
    letter = letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
  }
  return upper;
}

std::string capitalised(std::string_view word) {
  return word.empty() ? "" : upper_case(word.substr(0, 1)).append(word.substr(1));
}

} // namespace linefall::game
