// The fonts that are installed, which fontconfig finds, for the scripts that ours lack.
#pragma once

#include <compare>
#include <memory>
#include <optional>
#include <string>

namespace linefall::game {

struct FontFile {
  std::string path;
  int index = 0; ///< Of the face, in a collection.

  friend auto operator<=>(const FontFile&, const FontFile&) = default;
};

enum class FontKind : std::uint8_t { regular, bold, emoji };

/// Reads the list of fonts, which the first search otherwise waits for. Any thread may call it.
void load_system_fonts();

/// The installed fonts in the order in which they suit one kind of text in one language.
class FontRanking {
public:
  FontRanking(FontKind kind, std::string_view language);
  ~FontRanking();

  /// The first that has all the characters. For emoji, only a font in colour will do.
  std::optional<FontFile> first_with(std::u32string_view characters) const;

private:
  struct Fonts;
  std::unique_ptr<Fonts> fonts_;
  FontKind kind_;
};

} // namespace linefall::game
