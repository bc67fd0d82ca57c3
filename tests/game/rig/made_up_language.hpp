// A language for tests, made from po/linefall.pot: each word is 40% longer, unless translators are
// told to keep it short, and each vowel has an accent. It tries the layouts harder than most real
// languages, and shows what was never marked.
#pragma once

#include <string>
#include <string_view>

namespace linefall::test {

/// ISO 639 keeps this tag for private use.
inline constexpr std::string_view made_up_tag = "qaa";

/// Makes it the system's language.
void speak_made_up_language();

/// Whether the text has a word that did not come from that language: one of three letters or more,
/// with a plain vowel.
bool has_english_word(std::string_view text);

} // namespace linefall::test
