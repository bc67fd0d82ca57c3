// What the page needs beside the catalogues to speak a language. page/common/language.js reads
// both.
#pragma once

#include <string>

namespace linefall::web {

/// Each language but English, with its tag, its own name and its plural forms.
std::string languages_json();

/// `english` has the server's sentences, and the meanings of its errors, by their codes.
/// `phraseFirst` lists the codes of SentenceKind::phrase_first.
std::string sentences_json();

} // namespace linefall::web
