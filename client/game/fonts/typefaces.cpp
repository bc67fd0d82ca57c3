#include "game/fonts/typefaces.hpp"

#include "game/fonts/embedded.hpp"
#include "wire/text.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <stdexcept>

namespace linefall::game {
namespace {

/// Without joiners and selectors, which need no glyph.
std::u32string drawn_characters(std::string_view grapheme) {
  std::u32string characters;
  while (!grapheme.empty()) {
    const char32_t character = take_code_point(grapheme);
    if (utf8proc_get_property(static_cast<utf8proc_int32_t>(character))->ignorable == 0) {
      characters += character;
    }
  }
  return characters;
}

bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

/// Emoji are symbols, but for a few that a selector follows.
bool may_be_emoji(char32_t character) {
  const utf8proc_category_t category = utf8proc_category(static_cast<utf8proc_int32_t>(character));
  return category == UTF8PROC_CATEGORY_SO || character >= 0x1F000;
}

} // namespace

Typefaces::Typefaces() {
  FT_Library library = nullptr;
  FT_Init_FreeType(&library);
  library_.reset(library);
  body_ = Typeface::from_bytes(library, embedded("body font"));
  display_ = Typeface::from_bytes(library, embedded("display font"));
  if (!body_ || !display_) {
    throw std::runtime_error{"an embedded font is damaged. Build the game again"};
  }
}

void Typefaces::set_language(std::string_view tag) {
  if (tag != language_) {
    language_ = tag;
    rankings_.clear();
  }
}

Typeface* Typefaces::embedded_with(std::u32string_view characters, Face face) {
  const auto has_them = [&](const Typeface& typeface) {
    return std::ranges::all_of(characters,
                               [&](char32_t each) { return typeface.glyph_for(each) != 0; });
  };
  // The display font maps the arrows to empty glyphs.
  const bool arrow = characters.front() >= U'←' && characters.front() <= U'⇿';
  if (face == Face::display && !arrow && has_them(*display_)) {
    return display_.get();
  }
  return has_them(*body_) ? body_.get() : nullptr;
}

Typeface* Typefaces::installed_with(std::u32string_view characters, FontKind kind) {
  const auto file =
      rankings_.try_emplace(kind, kind, language_).first->second.first_with(characters);
  if (!file) {
    return nullptr;
  }
  const auto [found, added] = installed_.try_emplace(*file);
  if (added) {
    found->second = Typeface::from_file(library_.get(), file->path, file->index);
  }
  return found->second.get();
}

Typeface& Typefaces::for_grapheme(std::string_view grapheme, Face face) {
  constexpr std::string_view as_text = "\uFE0E";
  constexpr std::string_view as_emoji = "\uFE0F";
  const std::u32string characters = drawn_characters(grapheme);
  if (characters.empty()) {
    return *body_;
  }
  const std::u32string_view base = std::u32string_view{characters}.substr(0, 1);
  const FontKind kind = face == Face::display ? FontKind::bold : FontKind::regular;
  Typeface* found = contains(grapheme, as_emoji) ? installed_with(base, FontKind::emoji) : nullptr;
  // If no font has a letter's accents too, one that has the letter will do.
  for (const std::u32string_view wanted : {std::u32string_view{characters}, base}) {
    found = found != nullptr ? found : embedded_with(wanted, face);
    if (found == nullptr && may_be_emoji(base.front()) && !contains(grapheme, as_text)) {
      found = installed_with(wanted, FontKind::emoji);
    }
    found = found != nullptr ? found : installed_with(wanted, kind);
  }
  return found != nullptr ? *found : *body_;
}

} // namespace linefall::game
