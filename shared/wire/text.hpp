// The text that people type: what is acceptable, and how to show any of it safely.
#pragma once

#include "language/translate.hpp"
#include "wire/result.hpp"

#include <charconv>
#include <optional>
#include <string_view>
#include <vector>

namespace linefall {

/// A kind of text, and its length in characters (code points).
struct TextLimit {
  std::string_view what;
  std::size_t shortest;
  std::size_t longest;
  bool in_links = false;       ///< It is a part of a URL's path, which "." and ".." cannot be.
  bool may_be_wrapped = false; ///< Line breaks that are pasted with it become spaces.
};

// Translators: what a text is, in errors such as "the room name has no visible character".
inline constexpr TextLimit player_name_limit{translatable("name"), 1, 24, true};
inline constexpr TextLimit room_name_limit{translatable("room name"), 1, 32, true};
inline constexpr TextLimit password_limit{translatable("password"), 0, 64};
inline constexpr TextLimit chat_limit{translatable("chat message"), 1, 200};
inline constexpr TextLimit tournament_name_limit{translatable("tournament name"), 1, 48};
inline constexpr TextLimit reason_limit{translatable("reason"), 0, 200};
inline constexpr TextLimit message_of_the_day_limit{translatable("message of the day"), 0, 200};

/// Accepts valid UTF-8 of the right length with no control characters. Line separators and the
/// codes that reverse the direction of text count as control characters.
[[nodiscard]] std::optional<Problem> check_text(std::string_view text, const TextLimit& limit);

/// Nothing unless all of the text is a number that fits.
template <typename Whole> std::optional<Whole> parse_whole(std::string_view text, int base = 10) {
  Whole number{};
  const char* last = text.data() + text.size();
  const auto [end, error] = std::from_chars(text.data(), last, number, base);
  return error == std::errc{} && end == last ? std::optional{number} : std::nullopt;
}

/// Without spaces and line ends at either end.
std::string_view trimmed(std::string_view text);

/// The parts between any of the separators, without the empty ones.
std::vector<std::string_view> words_of(std::string_view text, std::string_view separators);

/// Without the mark that some editors put at the start of a file.
std::string_view without_byte_order_mark(std::string_view text);

/// The first `characters` characters.
std::string_view shortened(std::string_view text, std::size_t characters);

/// Takes the first character off the text, which must not be empty. A broken byte is U+FFFD.
char32_t take_code_point(std::string_view& text);

/// What a reader takes for the first character: a letter with its accents, or a whole emoji.
std::string_view first_grapheme(std::string_view text);

/// A key that is equal for names that differ only in letter case or in how an accent is encoded.
std::string case_folded(std::string_view text);

/// With one space for each run of characters that show as a gap, none at the ends, and without the
/// characters that show as nothing.
std::string with_single_spaces(std::string_view text);

/// It has only gaps, invisible characters and accents with no letter.
bool is_blank(std::string_view text);

/// With U+FFFD for each control character and broken byte, so that it is safe in a terminal or log.
std::string printable(std::string_view text);

/// Printable, cut short, and in quotation marks: for repeating bad input in an error.
std::string in_quotes(std::string_view text);

/// Printable, and a JSON string.
std::string json_quoted(std::string_view text);

/// Printable, and cut or padded to fill exactly `columns` of a terminal.
std::string fitted(std::string_view text, int columns);

} // namespace linefall
