// A language whose lines a test gives, so that no test depends on the words of a real translation.
#pragma once

#include "language/languages.hpp"

#include <cstdint>
#include <utility>

namespace linefall::test {

/// English and its translation. In both, "|" stands between plural forms.
using Translations = std::vector<std::pair<std::string, std::string>>;

inline constexpr std::string_view russian_plurals =
    "n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2";

inline std::string mo_file_of(const Translations& lines) {
  std::string tables;
  std::string texts;
  const auto add_word = [&](std::size_t word) {
    for (int byte = 0; byte < 4; ++byte) {
      tables += static_cast<char>(word >> (8 * byte));
    }
  };
  const std::size_t count = lines.size();
  for (const std::size_t word :
       std::initializer_list<std::size_t>{0x950412de, 0, count, 20, 20 + 8 * count}) {
    add_word(word);
  }
  for (const auto side : {&Translations::value_type::first, &Translations::value_type::second}) {
    for (const auto& line : lines) {
      add_word((line.*side).size());
      add_word(20 + 16 * count + texts.size());
      for (const char letter : line.*side) {
        texts += letter == '|' && !line.first.empty() ? '\0' : letter;
      }
      texts += '\0';
    }
  }
  return tables + texts;
}

/// A .mo file with Russian's three plural forms.
inline std::string mo_file(Translations lines) {
  lines.emplace_back("",
                     "Plural-Forms: nplurals=3; plural=" + std::string{russian_plurals} + ";\n");
  return mo_file_of(lines);
}

/// While it lives, it is the only language beside English, and it is the system's.
class MadeUpLanguage {
public:
  explicit MadeUpLanguage(const Translations& lines) {
    static int made = 0; // A catalogue is kept for ever, so each needs a tag of its own.
    tag_ = "x" + std::to_string(++made);
    offer_languages(
        {.languages = {{tag_, "Made up"}},
         .wishes = {tag_},
         .fetch = [bytes = mo_file(lines)](std::string_view tag) { add_catalogue(tag, bytes); }});
    choose_language("");
  }
  ~MadeUpLanguage() {
    offer_languages({});
    choose_language("");
  }
  MadeUpLanguage(const MadeUpLanguage&) = delete;
  MadeUpLanguage& operator=(const MadeUpLanguage&) = delete;

  const std::string& tag() const { return tag_; }

private:
  std::string tag_;
};

} // namespace linefall::test
