#include "game/fonts/system_fonts.hpp"

#include <fontconfig/fontconfig.h>

#include <algorithm>
#include <array>
#include <span>

namespace linefall::game {
namespace {

template <auto Destroy> struct Destroyer {
  void operator()(auto* object) const { Destroy(object); }
};

template <typename Object, auto Destroy> using Owned = std::unique_ptr<Object, Destroyer<Destroy>>;

FcConfig* system_config() {
  static const Owned<FcConfig, FcConfigDestroy> config{FcInitLoadConfigAndFonts()};
  return config.get();
}

void add_text(FcPattern* pattern, const char* property, const std::string& text) {
  FcPatternAddString(pattern, property, reinterpret_cast<const FcChar8*>(text.c_str()));
}

/// A language that is written with Han characters, and the font that draws them in its way.
struct HanFont {
  std::string_view language;
  const char* family;
};

constexpr auto han_fonts = std::to_array<HanFont>({{"ja", "Noto Sans CJK JP"},
                                                   {"ko", "Noto Sans CJK KR"},
                                                   {"zh-tw", "Noto Sans CJK TC"},
                                                   {"zh-hk", "Noto Sans CJK HK"},
                                                   {"zh-cn", "Noto Sans CJK SC"}});

/// For the game's language if it has Han characters, or else for the system's. Null if neither has.
const HanFont* han_font_for(const std::string& language) {
  const Owned<FcLangSet, FcLangSetDestroy> chosen{FcLangSetCreate()};
  FcLangSetAdd(chosen.get(), reinterpret_cast<const FcChar8*>(language.c_str()));
  const Owned<FcLangSet, FcLangSetDestroy> systems{FcLangSetCreate()};
  const Owned<FcStrSet, FcStrSetDestroy> tags{FcGetDefaultLangs()};
  const Owned<FcStrList, FcStrListDone> list{FcStrListCreate(tags.get())};
  while (const FcChar8* tag = FcStrListNext(list.get())) {
    FcLangSetAdd(systems.get(), tag);
  }
  for (const FcLangSet* wishes : {chosen.get(), systems.get()}) {
    for (const HanFont& font : han_fonts) {
      if (FcLangSetHasLang(wishes, reinterpret_cast<const FcChar8*>(font.language.data())) ==
          FcLangEqual) {
        return &font;
      }
    }
  }
  return nullptr;
}

/// Noto goes first, since its scripts match each other and the packages bring it.
void describe_text_font(FcPattern* pattern, FontKind kind, std::string_view language) {
  for (const char* family : {"Noto Sans", "Noto Sans Arabic", "Noto Sans Hebrew"}) {
    add_text(pattern, FC_FAMILY, family);
  }
  const HanFont* han = han_font_for(std::string{language});
  add_text(pattern, FC_FAMILY, (han != nullptr ? *han : han_fonts.front()).family);
  if (han != nullptr) {
    add_text(pattern, FC_LANG, std::string{han->language});
  }
  add_text(pattern, FC_FAMILY, "sans-serif");
  FcPatternAddInteger(pattern, FC_WEIGHT,
                      kind == FontKind::bold ? FC_WEIGHT_BOLD : FC_WEIGHT_REGULAR);
}

bool has_flag(const FcPattern* font, const char* property) {
  FcBool value = FcFalse;
  return FcPatternGetBool(font, property, 0, &value) == FcResultMatch && value != FcFalse;
}

bool has_all(const FcPattern* font, std::u32string_view characters) {
  FcCharSet* known = nullptr;
  return FcPatternGetCharSet(font, FC_CHARSET, 0, &known) == FcResultMatch &&
         std::ranges::all_of(
             characters, [&](char32_t each) { return FcCharSetHasChar(known, each) != FcFalse; });
}

} // namespace

void load_system_fonts() {
  system_config();
}

struct FontRanking::Fonts {
  FcFontSet* sorted = nullptr;
};

FontRanking::FontRanking(FontKind kind, std::string_view language)
    : fonts_{std::make_unique<Fonts>()}, kind_{kind} {
  const Owned<FcPattern, FcPatternDestroy> pattern{FcPatternCreate()};
  if (kind == FontKind::emoji) {
    add_text(pattern.get(), FC_FAMILY, "emoji");
    FcPatternAddBool(pattern.get(), FC_COLOR, FcTrue);
  } else {
    describe_text_font(pattern.get(), kind, language);
  }
  FcConfigSubstitute(system_config(), pattern.get(), FcMatchPattern);
  FcDefaultSubstitute(pattern.get());
  FcResult result{};
  fonts_->sorted = FcFontSort(system_config(), pattern.get(), FcFalse, nullptr, &result);
}

FontRanking::~FontRanking() {
  if (fonts_->sorted != nullptr) {
    FcFontSetDestroy(fonts_->sorted);
  }
}

std::optional<FontFile> FontRanking::first_with(std::u32string_view characters) const {
  if (fonts_->sorted == nullptr) {
    return std::nullopt;
  }
  for (const FcPattern* font :
       std::span{fonts_->sorted->fonts, static_cast<std::size_t>(fonts_->sorted->nfont)}) {
    FcChar8* path = nullptr;
    if (has_all(font, characters) &&
        has_flag(font, kind_ == FontKind::emoji ? FC_COLOR : FC_OUTLINE) &&
        FcPatternGetString(font, FC_FILE, 0, &path) == FcResultMatch) {
      FontFile file{reinterpret_cast<const char*>(path)};
      FcPatternGetInteger(font, FC_INDEX, 0, &file.index);
      return file;
    }
  }
  return std::nullopt;
}

} // namespace linefall::game
