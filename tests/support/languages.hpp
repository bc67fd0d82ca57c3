// Runs a test in each of the languages of po/.
#pragma once

#include "catalogues/built_in.hpp"

namespace linefall::test {

/// English first. For `testing::ValuesIn`.
inline std::vector<std::string> language_tags() {
  std::vector<std::string> tags{"en"};
  for (const BuiltInCatalogue& catalogue : built_in_catalogues()) {
    tags.push_back(catalogue.language.tag);
  }
  return tags;
}

/// While it lives, this is the system's language, so a game with the default settings speaks it.
class SystemLanguage {
public:
  explicit SystemLanguage(const std::string& tag) { follow(tag); }
  ~SystemLanguage() { follow("en"); }
  SystemLanguage(const SystemLanguage&) = delete;
  SystemLanguage& operator=(const SystemLanguage&) = delete;

private:
  static void follow(const std::string& tag) {
    offer_built_in_languages({tag});
    choose_language("");
  }
};

} // namespace linefall::test
