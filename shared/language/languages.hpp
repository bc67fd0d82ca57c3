// Which languages there are, and which one `tr` speaks. Call these from one thread only.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace linefall {

struct Language {
  /// As in HTML: "en", "ru", "zh-CN".
  std::string tag;
  /// In the language itself: "Русский".
  std::string name;
};

/// English, and then those that the platform has offered.
std::span<const Language> languages();

/// The tag of the language that suits the system's wishes best, or "en".
std::string_view system_language();

/// Takes the setting: a tag, or "" for the system's language. An unknown tag counts as "". A
/// browser keeps the old language until the new one's catalogue has arrived.
void choose_language(std::string_view tag);

/// The tag of the language that `tr` gives now.
std::string_view current_language();

/// Takes a tag or a locale's name, such as "es-419" or "ru_RU.UTF-8". Null if no language suits it.
const Language* find_language(std::string_view wish);

/// What a platform knows about languages.
struct LanguageOffer {
  /// All but English.
  std::vector<Language> languages;
  /// What the person reads, best first, as `find_language` takes them.
  std::vector<std::string> wishes;
  /// Asks for a language's catalogue. The answer is `add_catalogue`, now or later.
  std::function<void(std::string_view tag)> fetch;
};

/// Until this is called there is only English. It chooses nothing.
void offer_languages(LanguageOffer offer);

/// False if the bytes are no .mo file.
bool add_catalogue(std::string_view tag, std::string bytes);

} // namespace linefall
