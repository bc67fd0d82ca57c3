// What the server says, as English text and as a code with values. The server makes the first from
// the second, and a client does the same in its own language.
#pragma once

#include "language/sentence_parts.hpp"
#include "language/sentence_table.hpp"

#include <optional>

namespace linefall {

struct Sentence {
  Sentence() = default;
  Sentence(std::string english, SentenceParts its_parts = {})
      : text{std::move(english)}, parts{std::move(its_parts)} {}
  Sentence(const char* english) : text{english} {}

  std::string text;
  SentenceParts parts;
};

constexpr std::size_t value_count(const SentenceForm& form) {
  std::size_t count = form.kind == SentenceKind::sanction ? 2 : 0;
  for (const char letter : form.english) {
    count += letter == '{' ? 1 : 0;
  }
  return count;
}

/// It is not defined. The compiler names it when a SentenceCode is wrong.
void unknown_code_or_wrong_number_of_values();

/// A code that the compiler has found in the table, with that many values.
template <std::size_t Values> struct SentenceCode {
  consteval SentenceCode(const char* name) : code{name} {
    bool found = false;
    for (const SentenceForm& form : sentence_forms) {
      found = found || (form.code == code && value_count(form) == Values);
    }
    if (!found) {
      unknown_code_or_wrong_number_of_values();
    }
  }

  std::string_view code;
};

/// Its text is English, whatever language is chosen. The parts must fit the table.
Sentence sentence_of(SentenceParts parts);

template <class... Values>
Sentence sentence(SentenceCode<sizeof...(Values)> code, const Values&... values) {
  return sentence_of({std::string{code.code}, {fmt::to_string(values)...}});
}

/// Null if the table has no such code.
const SentenceForm* form_of(std::string_view code);

/// In the chosen language. Nothing if the code is unknown, or the values do not fit it. The values
/// of SentenceKind::phrases are left as they are.
std::optional<std::string> translated_sentence(const SentenceParts& parts);

/// For text of the server's that comes with no code. It is looked up as it is, and then with `{}`
/// for each of its numbers: "Round 3" is found as "Round {}".
std::string tr_with_numbers(std::string_view english);

} // namespace linefall
