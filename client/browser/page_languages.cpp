// The languages of the game in a browser. The page knows which there are, and downloads a catalogue
// when the game first needs it.
#include "browser/page.hpp"
#include "language/languages.hpp"

LINEFALL_IMPORT("fetchCatalogue") void fetch_catalogue();

namespace linefall::browser {

/// Takes the tag of the system's language, and then the tag and the name of each but English.
LINEFALL_EXPORT("offerLanguages") void offer_page_languages(int count) {
  LanguageOffer offer{.wishes = {take_text()}, .fetch = [](std::string_view tag) {
                        give_text(tag);
                        fetch_catalogue();
                      }};
  for (int index = 0; index < count; ++index) {
    offer.languages.push_back({.tag = take_text(), .name = take_text()});
  }
  offer_languages(std::move(offer));
}

/// Takes a tag and its .mo file.
LINEFALL_EXPORT("addCatalogue") bool add_page_catalogue() {
  const std::string tag = take_text();
  return add_catalogue(tag, take_text());
}

} // namespace linefall::browser
