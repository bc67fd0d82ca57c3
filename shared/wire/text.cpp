#include "wire/text.hpp"

#include "wire/sentence_wire.hpp"

#include <fmt/format.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>

namespace linefall {
namespace {

constexpr std::string_view replacement_character = "\xEF\xBF\xBD";
constexpr utf8proc_int32_t broken_byte = -1;

struct Character {
  std::string_view bytes;
  utf8proc_int32_t code = broken_byte;
};

const utf8proc_uint8_t* bytes_of(std::string_view text) {
  return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

/// Removes the first character from `text`, which must not be empty.
Character take_character(std::string_view& text) {
  Character character;
  const auto length = utf8proc_iterate(bytes_of(text), std::ssize(text), &character.code);
  character.bytes = text.substr(0, length > 0 ? static_cast<std::size_t>(length) : 1);
  text.remove_prefix(character.bytes.size());
  return character;
}

bool is_control(utf8proc_int32_t code) {
  const utf8proc_category_t category = utf8proc_category(code);
  const bool overrides_direction =
      (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
  return category == UTF8PROC_CATEGORY_CC || category == UTF8PROC_CATEGORY_ZL ||
         category == UTF8PROC_CATEGORY_ZP || overrides_direction;
}

/// Unicode counts these as symbols or letters, but fonts draw them as a gap.
bool is_gap(utf8proc_int32_t code) {
  constexpr std::array blank_symbols{0x115F, 0x2800, 0x3164, 0xFFA0, 0xFFFC, 0x1D159};
  return utf8proc_category(code) == UTF8PROC_CATEGORY_ZS ||
         std::ranges::count(blank_symbols, code) > 0;
}

bool is_visible(utf8proc_int32_t code) {
  return utf8proc_category(code) != UTF8PROC_CATEGORY_ZS &&
         utf8proc_get_property(code)->ignorable == 0;
}

} // namespace

std::optional<Problem> check_text(std::string_view text, const TextLimit& limit) {
  if (limit.in_links && (text == "." || text == "..")) {
    return problem_of(sentence("text_not_linkable", limit.what, in_quotes(text)));
  }
  std::size_t length = 0;
  bool visible = false;
  for (; !text.empty(); ++length) {
    const Character character = take_character(text);
    if (character.code == broken_byte) {
      return problem_of(sentence("text_not_utf8", limit.what));
    }
    if (is_control(character.code)) {
      return problem_of(
          sentence("text_has_control", limit.what, fmt::format("U+{:04X}", character.code)));
    }
    visible = visible || is_visible(character.code);
  }
  if (length < limit.shortest || length > limit.longest) {
    return problem_of(
        sentence("text_wrong_length", limit.what, length, limit.shortest, limit.longest));
  }
  if (!visible && limit.shortest > 0) {
    return problem_of(sentence("text_not_visible", limit.what));
  }
  return std::nullopt;
}

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view blank = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(blank), text.size()));
  return text.substr(0, text.find_last_not_of(blank) + 1);
}

std::vector<std::string_view> words_of(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> words;
  for (std::size_t end = 0, start = 0;
       (start = text.find_first_not_of(separators, end)) < text.size();) {
    end = text.find_first_of(separators, start);
    words.push_back(text.substr(start, end - start));
  }
  return words;
}

std::string_view without_byte_order_mark(std::string_view text) {
  constexpr std::string_view mark = "\xEF\xBB\xBF";
  return text.substr(text.starts_with(mark) ? mark.size() : 0);
}

std::string_view shortened(std::string_view text, std::size_t characters) {
  std::string_view rest = text;
  for (; characters > 0 && !rest.empty(); --characters) {
    take_character(rest);
  }
  return text.substr(0, text.size() - rest.size());
}

std::string case_folded(std::string_view text) {
  constexpr auto options =
      UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE;
  utf8proc_uint8_t* folded = nullptr;
  const auto length = utf8proc_map(bytes_of(text), std::ssize(text), &folded,
                                   static_cast<utf8proc_option_t>(options));
  const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner{folded, &std::free};
  return length < 0 ? std::string{text} : std::string{folded, folded + length};
}

std::string with_single_spaces(std::string_view text) {
  std::string spaced;
  for (bool after_gap = false; !text.empty();) {
    const Character character = take_character(text);
    if (is_gap(character.code)) {
      after_gap = true;
    } else if (is_visible(character.code)) {
      spaced.append(std::exchange(after_gap, false) && !spaced.empty() ? " " : "")
          .append(character.bytes);
    }
  }
  return spaced;
}

bool is_blank(std::string_view text) {
  while (!text.empty()) {
    const utf8proc_int32_t code = take_character(text).code;
    const utf8proc_category_t category = utf8proc_category(code);
    const bool marks_another = category == UTF8PROC_CATEGORY_MN ||
                               category == UTF8PROC_CATEGORY_ME || category == UTF8PROC_CATEGORY_CF;
    if (is_visible(code) && !is_gap(code) && !marks_another) {
      return false;
    }
  }
  return true;
}

std::string printable(std::string_view text) {
  std::string safe;
  while (!text.empty()) {
    const Character character = take_character(text);
    const bool unsafe = character.code == broken_byte || is_control(character.code);
    safe += unsafe ? replacement_character : character.bytes;
  }
  return safe;
}

std::string in_quotes(std::string_view text) {
  constexpr std::size_t longest = 60;
  const std::string_view start = shortened(text, longest);
  return fmt::format("\"{}{}\"", printable(start), start.size() < text.size() ? "..." : "");
}

char32_t take_code_point(std::string_view& text) {
  const utf8proc_int32_t code = take_character(text).code;
  return code == broken_byte ? U'\uFFFD' : static_cast<char32_t>(code);
}

std::string_view first_grapheme(std::string_view text) {
  std::string_view rest = text;
  utf8proc_int32_t state = 0;
  for (auto last = static_cast<utf8proc_int32_t>(take_code_point(rest)); !rest.empty();) {
    std::string_view after = rest;
    const auto next = static_cast<utf8proc_int32_t>(take_code_point(after));
    if (utf8proc_grapheme_break_stateful(std::exchange(last, next), next, &state)) {
      break;
    }
    rest = after;
  }
  return text.substr(0, text.size() - rest.size());
}

std::string json_quoted(std::string_view text) {
  std::string quoted = "\"";
  for (const char c : printable(text)) {
    quoted.append(c == '"' || c == '\\' ? "\\" : "").push_back(c);
  }
  return quoted + '"';
}

std::string fitted(std::string_view text, int columns) {
  const std::string safe = printable(text);
  std::string_view rest = safe;
  std::string line;
  while (!rest.empty()) {
    const Character character = take_character(rest);
    const int width = utf8proc_charwidth(character.code);
    if (width > columns) {
      break;
    }
    line += character.bytes;
    columns -= width;
  }
  return line.append(static_cast<std::size_t>(std::max(columns, 0)), ' ');
}

} // namespace linefall
