// Chooses the typeface for each grapheme: one of the two embedded ones, or else one of the
// system's.
#pragma once

#include "game/fonts/system_fonts.hpp"
#include "game/fonts/typeface.hpp"

#include <map>

namespace linefall::game {

class Typefaces {
public:
  Typefaces();

  void set_language(std::string_view tag);

  /// The body face, with its empty box, if no font has the grapheme.
  Typeface& for_grapheme(std::string_view grapheme, Face face);

  const Typeface& body() const { return *body_; }
  bool is_embedded(const Typeface& typeface) const {
    return &typeface == body_.get() || &typeface == display_.get();
  }

private:
  Typeface* embedded_with(std::u32string_view characters, Face face);
  Typeface* installed_with(std::u32string_view characters, FontKind kind);

  // It is declared first, so that it outlives its faces.
  std::unique_ptr<FT_LibraryRec_, decltype(&FT_Done_FreeType)> library_{nullptr, &FT_Done_FreeType};
  std::unique_ptr<Typeface> body_;
  std::unique_ptr<Typeface> display_;
  std::string language_;
  std::map<FontKind, FontRanking> rankings_;
  std::map<FontFile, std::unique_ptr<Typeface>> installed_; ///< Null for a file that is damaged.
};

} // namespace linefall::game
