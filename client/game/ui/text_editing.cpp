#include "game/ui/text_editing.hpp"

#include "game/render/clusters.hpp"

#include <utf8proc.h>

#include <algorithm>

namespace linefall::game {
namespace {

std::size_t grapheme_after(std::string_view text, std::size_t at) {
  return at < text.size() ? at + first_grapheme(text.substr(at)).size() : at;
}

std::size_t grapheme_before(std::string_view text, std::size_t at) {
  std::size_t start = 0;
  for (std::size_t next = 0; next < at; next = grapheme_after(text, next)) {
    start = next;
  }
  return start;
}

/// All but spaces and punctuation belongs to a word.
bool in_word(std::string_view text, std::size_t at) {
  text.remove_prefix(at);
  const char kind =
      utf8proc_category_string(static_cast<utf8proc_int32_t>(take_code_point(text)))[0];
  return kind != 'Z' && kind != 'P';
}

/// Graphemes can only be found from the front, so this reads the text once from there.
std::size_t skip_back(std::string_view text, std::size_t at, bool word) {
  std::size_t run_start = 0;
  for (std::size_t next = 0; next < at;) {
    const bool in_run = in_word(text, next) == word;
    next = grapheme_after(text, next);
    run_start = in_run ? run_start : next;
  }
  return run_start;
}

std::size_t skip_forward(std::string_view text, std::size_t at, bool word) {
  while (at < text.size() && in_word(text, at) == word) {
    at = grapheme_after(text, at);
  }
  return at;
}

std::size_t place_before(std::string_view text, std::size_t at, bool by_word) {
  return by_word ? skip_back(text, skip_back(text, at, false), true) : grapheme_before(text, at);
}

std::size_t place_after(std::string_view text, std::size_t at, bool by_word) {
  return by_word ? skip_forward(text, skip_forward(text, at, false), true)
                 : grapheme_after(text, at);
}

std::size_t destination(std::string_view text, const TextCursor& cursor,
                        const TextCommand& command) {
  if (command.action == TextAction::home || command.action == TextAction::end) {
    return command.action == TextAction::home ? 0 : text.size();
  }
  const bool back =
      (command.action == TextAction::left) == (direction_of(text) == Direction::left_to_right);
  if (cursor.selects() && !command.extends && !command.by_word) {
    return back ? cursor.from() : cursor.to();
  }
  return back ? place_before(text, cursor.caret, command.by_word)
              : place_after(text, cursor.caret, command.by_word);
}

void erase_selection(std::string& text, TextCursor& cursor) {
  text.erase(cursor.from(), cursor.to() - cursor.from());
  cursor.caret = cursor.anchor = cursor.from();
}

} // namespace

TextCursor cursor_at_end(std::string_view text) {
  return {text.size(), text.size()};
}

TextCursor word_at(std::string_view text, std::size_t at) {
  if (text.empty()) {
    return {};
  }
  at = grapheme_before(text, std::min(at + 1, text.size()));
  const bool word = in_word(text, at);
  return {.caret = skip_forward(text, at, word), .anchor = skip_back(text, at, word)};
}

void edit_text(std::string& text, TextCursor& cursor, const TextCommand& command) {
  switch (command.action) {
  case TextAction::left:
  case TextAction::right:
  case TextAction::home:
  case TextAction::end:
    cursor.caret = destination(text, cursor, command);
    cursor.anchor = command.extends ? cursor.anchor : cursor.caret;
    return;
  case TextAction::erase_back:
  case TextAction::erase_forward:
    if (!cursor.selects()) {
      cursor.anchor = command.action == TextAction::erase_back
                          ? place_before(text, cursor.caret, command.by_word)
                          : place_after(text, cursor.caret, command.by_word);
    }
    return erase_selection(text, cursor);
  case TextAction::select_all:
    cursor = {.caret = text.size(), .anchor = 0};
    return;
  case TextAction::cut:
    return erase_selection(text, cursor);
  case TextAction::copy:
    return;
  }
}

std::optional<Problem> insert_text(std::string& text, TextCursor& cursor, std::string typed,
                                   const TextLimit& limit) {
  if (limit.may_be_wrapped) {
    std::ranges::replace_if(
        typed, [](char each) { return each == '\n' || each == '\r' || each == '\t'; }, ' ');
  }
  std::string changed = text;
  changed.replace(cursor.from(), cursor.to() - cursor.from(), typed);
  if (auto problem = check_text(changed, limit)) {
    return problem;
  }
  text = std::move(changed);
  // What was typed may have joined the grapheme after it.
  cursor.caret = cursor.anchor =
      grapheme_after(text, grapheme_before(text, cursor.from() + typed.size()));
  return std::nullopt;
}

} // namespace linefall::game
