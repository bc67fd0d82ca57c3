// The catalogues of po/, which the build compiles and puts into the programs. The module for
// browsers has none, and downloads the one that it needs.
#pragma once

#include "language/languages.hpp"

namespace linefall {

struct BuiltInCatalogue {
  Language language;
  std::string_view bytes; ///< A .mo file.
  std::string_view gzipped;
};

std::span<const BuiltInCatalogue> built_in_catalogues();

/// Offers them all to `choose_language`.
void offer_built_in_languages(std::vector<std::string> wishes);

/// What LANGUAGE, LC_ALL, LC_MESSAGES and LANG ask for, best first, as gettext reads them.
std::vector<std::string> wishes_from_environment();

} // namespace linefall
