#include "game/render/line_breaks.hpp"

#include "wire/text.hpp"

#include <utf8proc.h>

namespace linefall::game {
namespace {

utf8proc_category_t category_of(char32_t character) {
  return utf8proc_category(static_cast<utf8proc_int32_t>(character));
}

/// Han, kana, their punctuation, and emoji. Korean has spaces, and keeps its words whole.
bool is_written_without_spaces(char32_t character) {
  return (character >= 0x2E80 && character < 0x3130) ||
         (character >= 0x3190 && character < 0xA000) ||
         (character >= 0xF900 && character < 0xFB00) ||
         (character >= 0xFF00 && character < 0xFFA0) ||
         (character >= 0x1F000 && character < 0x40000);
}

bool may_start_line(char32_t character) {
  constexpr std::u32string_view small_kana = U"ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ";
  const utf8proc_category_t category = category_of(character);
  return category != UTF8PROC_CATEGORY_PE && category != UTF8PROC_CATEGORY_PF &&
         category != UTF8PROC_CATEGORY_PO && category != UTF8PROC_CATEGORY_PD &&
         category != UTF8PROC_CATEGORY_LM &&
         small_kana.find(character) == std::u32string_view::npos;
}

bool may_end_line(char32_t character) {
  const utf8proc_category_t category = category_of(character);
  return category != UTF8PROC_CATEGORY_PS && category != UTF8PROC_CATEGORY_PI;
}

bool may_break_between(char32_t before, char32_t after) {
  if (after == U' ') {
    return true;
  }
  return before != U' ' &&
         (is_written_without_spaces(before) || is_written_without_spaces(after)) &&
         may_end_line(before) && may_start_line(after);
}

} // namespace

std::size_t last_line_break(std::string_view text, std::size_t most) {
  if (most >= text.size()) {
    return text.size();
  }
  std::size_t last = most;
  char32_t before = 0;
  for (std::size_t at = 0; at <= most && at < text.size();) {
    std::string_view grapheme = first_grapheme(text.substr(at));
    const std::size_t next = at + grapheme.size();
    const char32_t after = take_code_point(grapheme);
    last = at > 0 && may_break_between(before, after) ? at : last;
    before = after;
    at = next;
  }
  return last;
}

} // namespace linefall::game
