#include "rig/made_up_language.hpp"

#include "support/made_up_language.hpp"
#include "support/source_file.hpp"

#include <array>
#include <fstream>
#include <iomanip>
#include <map>
#include <sstream>

namespace linefall::test {
namespace {

constexpr std::string_view plain_vowels = "aeiouAEIOU";

bool is_ascii_letter(char letter) {
  return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z');
}

std::string accented(std::string_view word) {
  constexpr std::array vowels{"á", "é", "í", "ö", "ü", "Á", "É", "Í", "Ö", "Ü"};
  std::string out;
  for (const char letter : word) {
    const std::size_t vowel = plain_vowels.find(letter);
    vowel == std::string_view::npos ? out += letter : out += vowels.at(vowel);
  }
  return out;
}

/// Placeholders, and the fields of a date such as %b, stay as they are.
std::string made_up_from(std::string_view english) {
  std::string out;
  while (!english.empty()) {
    const auto letters = static_cast<std::size_t>(
        std::ranges::find_if_not(english, is_ascii_letter) - english.begin());
    std::size_t taken = std::max<std::size_t>(letters, 1);
    if (english.front() == '{') {
      taken = std::min(english.find('}'), english.size() - 1) + 1;
    } else if (english.front() == '%') {
      taken = std::min<std::size_t>(english.starts_with("%-") ? 3 : 2, english.size());
    }
    const std::string_view part = english.substr(0, taken);
    const std::size_t more = (letters * 4 + 5) / 10;
    out +=
        letters == 0 ? std::string{part} : accented(part) + accented(part.substr(letters - more));
    english.remove_prefix(taken);
  }
  return out;
}

Translations made_up_lines() {
  Translations lines;
  std::map<std::string, std::string> entry;
  std::ifstream file{source_file("po/linefall.pot")};
  std::string field;
  for (std::string line; std::getline(file, line);) {
    std::istringstream words{line};
    if (line.starts_with("msg")) {
      words >> field;
    } else if (!line.starts_with('"')) {
      continue;
    }
    std::string text;
    words >> std::quoted(text);
    entry[field] += text;
    if (!field.starts_with("msgstr")) {
      continue;
    }
    const std::string key =
        (entry.contains("msgctxt") ? entry["msgctxt"] + '\x04' : "") + entry["msgid"];
    if (const std::string& many = entry["msgid_plural"]; !many.empty()) {
      lines.emplace_back(std::string{key}.append("|").append(many),
                         made_up_from(entry["msgid"]) + '|' + made_up_from(many));
    } else if (!key.empty()) {
      lines.emplace_back(key, key.starts_with("short for") ? accented(entry["msgid"])
                                                           : made_up_from(entry["msgid"]));
    }
    entry.clear();
  }
  return lines;
}

} // namespace

void speak_made_up_language() {
  offer_languages(
      {.languages = {{std::string{made_up_tag}, "Mádé üp"}},
       .wishes = {std::string{made_up_tag}},
       .fetch = [](std::string_view tag) { add_catalogue(tag, mo_file_of(made_up_lines())); }});
  choose_language("");
}

bool has_english_word(std::string_view text) {
  for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
    for (end = start; end < text.size() && is_ascii_letter(text[end]);) {
      ++end;
    }
    const std::string_view word = text.substr(start, end - start);
    if (word.size() >= 3 && word.find_first_of(plain_vowels) != std::string_view::npos) {
      return true;
    }
  }
  return false;
}

} // namespace linefall::test
