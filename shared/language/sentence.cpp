#include "language/sentence.hpp"

#include "language/catalogue.hpp"
#include "language/placeholders.hpp"

#include <algorithm>
#include <charconv>

namespace linefall {
namespace {

std::int64_t leading_number(std::string_view text) {
  std::int64_t number = 0;
  std::from_chars(text.data(), text.data() + text.size(), number);
  return number;
}

std::string with_time_and_reason(std::string words, std::int64_t minutes, std::string_view reason) {
  if (minutes >= 120) {
    // Translators: {1} is a sentence such as "a moderator has muted you", and {0} the time left.
    words = tr_n("{1} for another hour", "{1} for another {0} hours", minutes / 60, words);
  } else if (minutes > 0) {
    // Translators: {1} is a sentence such as "a moderator has muted you", and {0} the time left.
    words = tr_n("{1} for another minute", "{1} for another {0} minutes", minutes, words);
  }
  return reason.empty() ? words : tr_in("a sanction and its reason", "{}: {}", words, reason);
}

std::string as_list(const std::vector<std::string>& phrases) {
  std::string list;
  for (const std::string& phrase : phrases) {
    list.append(list.empty() ? "" : tr_in("between the items of a list", ", ")).append(phrase);
  }
  return list;
}

/// The length of the number, with any decimals, that the text starts with.
std::size_t number_length(std::string_view text) {
  const auto digits = [](std::string_view part) {
    return std::min(part.size(), part.find_first_not_of("0123456789"));
  };
  const std::size_t whole = digits(text);
  const std::size_t decimals =
      whole > 0 && text.substr(whole).starts_with('.') ? digits(text.substr(whole + 1)) : 0;
  return decimals > 0 ? whole + 1 + decimals : whole;
}

} // namespace

Sentence sentence_of(SentenceParts parts) {
  const InEnglish english;
  std::string text = translated_sentence(parts).value();
  return {std::move(text), std::move(parts)};
}

const SentenceForm* form_of(std::string_view code) {
  for (const SentenceForm& form : sentence_forms) {
    if (form.code == code) {
      return &form;
    }
  }
  return nullptr;
}

std::optional<std::string> translated_sentence(const SentenceParts& parts) {
  const SentenceForm* form = form_of(parts.code);
  const std::vector<std::string>& values = parts.values;
  if (form == nullptr ||
      (form->kind != SentenceKind::phrases && values.size() != value_count(*form))) {
    return std::nullopt;
  }
  switch (form->kind) {
  case SentenceKind::counted:
    return with_values(plural_form(form->english, form->english, leading_number(values[0])),
                       values);
  case SentenceKind::sanction:
    return with_time_and_reason(std::string{tr(form->english)}, leading_number(values[0]),
                                values[1]);
  case SentenceKind::phrase_first: {
    std::vector<std::string> translated = values;
    translated[0] = tr(values[0]);
    return with_values(tr(form->english), translated);
  }
  case SentenceKind::phrases:
    return tr(form->english, as_list(values));
  case SentenceKind::plain:
    break;
  }
  return with_values(tr(form->english), values);
}

std::string tr_with_numbers(std::string_view english) {
  if (const std::string_view whole = tr(english); whole != english) {
    return std::string{whole};
  }
  std::string pattern;
  std::vector<std::string> numbers;
  for (std::string_view rest = english; !rest.empty();) {
    const std::size_t length = number_length(rest);
    if (length > 0) {
      numbers.emplace_back(rest.substr(0, length));
    }
    pattern += length > 0 ? "{}" : rest.substr(0, 1);
    rest.remove_prefix(std::max<std::size_t>(length, 1));
  }
  if (numbers.empty()) {
    return pattern;
  }
  std::string_view form = plural_form(pattern, pattern, leading_number(numbers[0]));
  form = form == pattern ? tr(pattern) : form;
  return form == pattern ? std::string{english} : with_values(form, numbers);
}

} // namespace linefall
