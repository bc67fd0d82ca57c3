// Editing one line of text: a caret, a selection, and what keys do to them.
#pragma once

#include "wire/text.hpp"

#include <cstdint>
#include <string>

namespace linefall::game {

/// Both are places in bytes, between two graphemes. What lies between them is selected.
struct TextCursor {
  std::size_t caret = 0;
  std::size_t anchor = 0;

  std::size_t from() const { return std::min(caret, anchor); }
  std::size_t to() const { return std::max(caret, anchor); }
  bool selects() const { return caret != anchor; }
};

enum class TextAction : std::uint8_t {
  left,
  right,
  home,
  end,
  erase_back,
  erase_forward,
  select_all,
  copy,
  cut
};

struct TextCommand {
  TextAction action{};
  bool by_word = false;
  bool extends = false; ///< A move leaves the anchor where it is.
};

TextCursor cursor_at_end(std::string_view text);

/// Selects the word, or the gap between words, that the byte is in.
TextCursor word_at(std::string_view text, std::size_t at);

/// Copying is left to the caller, who takes the selection first.
void edit_text(std::string& text, TextCursor& cursor, const TextCommand& command);

/// Puts `typed` in place of the selection, unless the text would then break its limit.
[[nodiscard]] std::optional<Problem> insert_text(std::string& text, TextCursor& cursor,
                                                 std::string typed, const TextLimit& limit);

} // namespace linefall::game
