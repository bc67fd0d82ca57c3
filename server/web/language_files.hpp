// What the page needs beside the catalogues to speak a language. page/common/language.js reads
// both.
#pragma once

#include <string>

namespace linefall::web {

/// Each language but English, with its tag, its own name and its plural forms.
std::string languages_json();

/// The English of the server's sentences, and of the meanings of its errors, by their codes.
std::string sentences_json();

} // namespace linefall::web
