#include "language/languages.hpp"

#include <algorithm>
#include <map>
#include <memory>

#include "language/catalogue.hpp"

namespace linefall {
namespace {

constexpr std::string_view english_tag = "en";

struct LoadedCatalogue {
  std::string bytes;
  std::optional<Catalogue> catalogue;
};

struct LanguageState {
  LanguageOffer offer{.languages = {{std::string{english_tag}, "English"}}};
  std::map<std::string, std::unique_ptr<LoadedCatalogue>, std::less<>> loaded;
  std::string chosen{english_tag};
  std::string current{english_tag};
};

/// Never destroyed, since translations live for ever.
LanguageState& language_state() {
  static auto* const state = new LanguageState;
  return *state;
}

/// "ru_RU.UTF-8" becomes "ru-ru". Chinese becomes "zh-hans" or "zh-hant", by its script.
std::string plain_tag(std::string_view name) {
  std::string tag{name.substr(0, name.find_first_of(".@"))};
  for (char& letter : tag) {
    const bool capital = letter >= 'A' && letter <= 'Z';
    letter = letter == '_' ? '-' : static_cast<char>(letter + (capital ? 'a' - 'A' : 0));
  }
  if (tag == "c" || tag == "posix") {
    return std::string{english_tag};
  }
  if (tag != "zh" && !tag.starts_with("zh-")) {
    return tag;
  }
  const auto has = [&](const char* part) { return tag.find(part) != std::string::npos; };
  const bool traditional =
      !has("-hans") && (has("-hant") || has("-tw") || has("-hk") || has("-mo"));
  return traditional ? "zh-hant" : "zh-hans";
}

/// Without the region. A reader of one Chinese script is not given the other.
std::string base_tag(std::string_view name) {
  const std::string tag = plain_tag(name);
  return tag.starts_with("zh-") ? tag : tag.substr(0, tag.find('-'));
}

/// False if the chosen language's catalogue is not here yet.
bool use_chosen_language() {
  LanguageState& state = language_state();
  const auto found = state.loaded.find(state.chosen);
  if (found == state.loaded.end() && state.chosen != english_tag) {
    return false;
  }
  use_catalogue(found == state.loaded.end() ? nullptr : &*found->second->catalogue);
  state.current = state.chosen;
  return true;
}

} // namespace

std::span<const Language> languages() {
  return language_state().offer.languages;
}

const Language* find_language(std::string_view wish) {
  for (const auto simplified : {plain_tag, base_tag}) {
    for (const Language& language : languages()) {
      if (simplified(language.tag) == simplified(wish)) {
        return &language;
      }
    }
  }
  return nullptr;
}

std::string_view system_language() {
  bool reads_traditional = false;
  for (const std::string& wish : language_state().offer.wishes) {
    // Browsers put a bare "zh" after "zh-TW" by themselves. It is no wish for the other script.
    if (wish == "zh" && reads_traditional) {
      continue;
    }
    if (const Language* language = find_language(wish)) {
      return language->tag;
    }
    reads_traditional = reads_traditional || plain_tag(wish) == "zh-hant";
  }
  return english_tag;
}

void choose_language(std::string_view tag) {
  LanguageState& state = language_state();
  const Language* named = find_language(tag);
  state.chosen = named != nullptr ? std::string_view{named->tag} : system_language();
  if (!use_chosen_language()) {
    state.offer.fetch(state.chosen);
  }
}

std::string_view current_language() {
  return language_state().current;
}

void offer_languages(LanguageOffer offer) {
  offer.languages.insert(offer.languages.begin(), languages().front());
  language_state().offer = std::move(offer);
}

bool add_catalogue(std::string_view tag, std::string bytes) {
  auto loaded = std::make_unique<LoadedCatalogue>();
  loaded->bytes = std::move(bytes);
  loaded->catalogue = Catalogue::read(loaded->bytes);
  if (!loaded->catalogue) {
    return false;
  }
  language_state().loaded.try_emplace(std::string{tag}, std::move(loaded));
  use_chosen_language();
  return true;
}

} // namespace linefall
