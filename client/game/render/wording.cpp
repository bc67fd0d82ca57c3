#include "game/render/wording.hpp"

#include "language/translate.hpp"
#include "wire/text.hpp"

#include <fmt/core.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <ctime>

namespace linefall::game {

namespace {

/// The names are the catalogue's, since a browser has no locale and the system's may be another.
std::string with_names(std::string format, const std::tm& date) {
  constexpr std::array months{translatable_in("month", "Jan"), translatable_in("month", "Feb"),
                              translatable_in("month", "Mar"), translatable_in("month", "Apr"),
                              translatable_in("month", "May"), translatable_in("month", "Jun"),
                              translatable_in("month", "Jul"), translatable_in("month", "Aug"),
                              translatable_in("month", "Sep"), translatable_in("month", "Oct"),
                              translatable_in("month", "Nov"), translatable_in("month", "Dec")};
  constexpr std::array weekdays{
      translatable_in("weekday", "Sun"), translatable_in("weekday", "Mon"),
      translatable_in("weekday", "Tue"), translatable_in("weekday", "Wed"),
      translatable_in("weekday", "Thu"), translatable_in("weekday", "Fri"),
      translatable_in("weekday", "Sat")};
  const auto replace = [&](std::string_view mark, std::string_view name) {
    if (const std::size_t at = format.find(mark); at != std::string::npos) {
      format.replace(at, mark.size(), name);
    }
  };
  replace("%b", tr_in("month", months.at(date.tm_mon)));
  replace("%a", tr_in("weekday", weekdays.at(date.tm_wday)));
  replace("%-d", std::to_string(date.tm_mday));
  return format;
}

} // namespace

std::string grouped(std::int64_t number) {
  // Translators: what stands between the groups of digits in 12,345. Decimals always have a point,
  // so use a no-break space where your language would have a point here.
  const std::string_view separator = tr_in("between thousands", ",");
  std::string digits = std::to_string(number);
  for (auto at = std::ssize(digits) - 3; at > (number < 0 ? 1 : 0); at -= 3) {
    digits.insert(static_cast<std::size_t>(at), separator);
  }
  return digits;
}

std::string clock_text(Millis time, int decimals) {
  const auto count = std::max(time, 0ms).count();
  const std::string whole = fmt::format("{}:{:02}", count / 60'000, count / 1000 % 60);
  return decimals == 0 ? whole
                       : whole + fmt::format(".{:03}", count % 1000).substr(0, decimals + 1);
}

std::string date_text(Millis date, std::string_view format) {
  const std::time_t seconds = date / 1s;
  const std::tm* local = std::localtime(&seconds);
  if (local == nullptr) {
    return {};
  }
  std::array<char, 128> text{};
  return {text.data(), std::strftime(text.data(), text.size(),
                                     with_names(std::string{format}, *local).c_str(), local)};
}

std::string day_text(Millis date) {
  // Translators: %-d is the day, %b the month's short name, and %Y the year.
  return date_text(date, tr_in("date", "%-d %b %Y"));
}

std::string time_of_day_text(Millis date) {
  return date_text(date, "%H:%M");
}

std::string moment_text(Millis date) {
  // Translators: %-d is the day, %b the month's short name, and %H:%M the time.
  return date_text(date, tr_in("date", "%-d %b, %H:%M"));
}

std::string weekday_moment_text(Millis date) {
  // Translators: %a is the weekday, %-d the day, %b the month's short name, and %H:%M the time.
  return date_text(date, tr_in("date", "%a %-d %b at %H:%M"));
}

std::string ordinal(int place) {
  // Translators: a place in a ranking. English needs four endings; most languages give all four the
  // same translation.
  constexpr std::array forms{translatable("{}th"), translatable("{}st"), translatable("{}nd"),
                             translatable("{}rd")};
  const int last = place % 10;
  const bool plain = last < 0 || last > 3 || place / 10 % 10 == 1;
  return tr(forms.at(plain ? 0 : last), place);
}

double rate(int count, Millis time, Millis period) {
  return time > 0ms ? count * (std::chrono::duration<double>{period} / time) : 0;
}

std::string upper_case(std::string_view text) {
  std::string upper;
  while (!text.empty()) {
    std::array<utf8proc_uint8_t, 4> bytes{};
    const auto code = static_cast<utf8proc_int32_t>(take_code_point(text));
    upper.append(bytes.begin(),
                 bytes.begin() + utf8proc_encode_char(utf8proc_toupper(code), bytes.data()));
  }
  return upper;
}

std::string capitalised(std::string_view word) {
  const std::string_view first = shortened(word, 1);
  return upper_case(first).append(word.substr(first.size()));
}

std::string as_sentence(std::string_view text) {
  // Translators: this only adds a full stop.
  return tr("{}.", text);
}

std::string joined_sentences(std::initializer_list<std::string_view> sentences) {
  std::string text;
  for (const std::string_view sentence : sentences) {
    // The wide stops of Japanese and Chinese have their own space.
    const bool spaced =
        text.empty() || text.ends_with("。") || text.ends_with("！") || text.ends_with("？");
    text.append(spaced || sentence.empty() ? "" : " ").append(sentence);
  }
  return text;
}

std::string dotted(std::initializer_list<std::string_view> parts) {
  std::string text;
  for (const std::string_view part : parts) {
    text.append(text.empty() || part.empty() ? "" : " · ").append(part);
  }
  return text;
}

std::vector<std::string> translated(std::span<const std::string_view> texts) {
  std::vector<std::string> shown;
  shown.reserve(texts.size());
  for (const std::string_view text : texts) {
    shown.emplace_back(tr(text));
  }
  return shown;
}

} // namespace linefall::game
