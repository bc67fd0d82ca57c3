#include "catalogues/built_in.hpp"

#include "language/catalogue.hpp"
#include "language/translate.hpp"

#include <cstdlib>

namespace linefall {

// catalogues.cmake embeds these, each under its language's tag.
namespace catalogues {
std::string_view embedded(std::string_view name);
std::span<const std::string_view> embedded_names();
} // namespace catalogues

namespace {

std::string own_name(std::string_view tag, std::string_view bytes) {
  // Translators: your own language's name, in that language, for the list of languages.
  constexpr const char* english = translatable_in("language name", "English");
  const auto catalogue = Catalogue::read(bytes);
  return std::string{catalogue ? catalogue->find("language name", english).value_or(tag) : tag};
}

std::string_view environment_value(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

std::string_view locale_of_messages() {
  for (const char* name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    if (const std::string_view locale = environment_value(name); !locale.empty()) {
      return locale;
    }
  }
  return {};
}

} // namespace

std::span<const BuiltInCatalogue> built_in_catalogues() {
  static const std::vector<BuiltInCatalogue> all = [] {
    std::vector<BuiltInCatalogue> found;
    for (const std::string_view tag : catalogues::embedded_names()) {
      const std::string_view bytes = catalogues::embedded(tag);
      found.push_back({.language = {std::string{tag}, own_name(tag, bytes)},
                       .bytes = bytes,
                       .gzipped = catalogues::embedded(std::string{tag} + ".gz")});
    }
    return found;
  }();
  return all;
}

void offer_built_in_languages(std::vector<std::string> wishes) {
  LanguageOffer offer{.wishes = std::move(wishes), .fetch = [](std::string_view tag) {
                        add_catalogue(tag, std::string{catalogues::embedded(tag)});
                      }};
  for (const BuiltInCatalogue& catalogue : built_in_catalogues()) {
    offer.languages.push_back(catalogue.language);
  }
  offer_languages(std::move(offer));
}

std::vector<std::string> wishes_from_environment() {
  const std::string_view locale = locale_of_messages();
  // LC_ALL=C is how a script asks any program for English.
  if (locale == "C" || locale == "POSIX") {
    return {};
  }
  std::vector<std::string> wishes;
  for (std::string_view list = environment_value("LANGUAGE"); !list.empty();) {
    const std::string_view wish = list.substr(0, list.find(':'));
    if (!wish.empty()) {
      wishes.emplace_back(wish);
    }
    list.remove_prefix(std::min(list.size(), wish.size() + 1));
  }
  if (!locale.empty()) {
    wishes.emplace_back(locale);
  }
  return wishes;
}

} // namespace linefall
