// Text for players, in the chosen language. A line that the language lacks stays English.
// `./run translations` collects the literals that are given to these functions.
#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>

#include <fmt/format.h>

namespace linefall {

/// Marks a literal in a table. Call `tr` on it where it is shown.
constexpr const char* translatable(const char* english) {
  return english;
}

/// The same, for `tr_in`.
constexpr const char* translatable_in(const char* /*context*/, const char* english) {
  return english;
}

/// A translation lives for ever. Without one, this gives `english` itself.
std::string_view tr(std::string_view english);

/// For a temporary, which a view would outlive.
template <std::same_as<std::string> Text> std::string tr(Text&& english) {
  return std::string{tr(std::string_view{english})};
}

/// For a short text with two meanings. Translators see the context, and players do not.
std::string_view tr_in(std::string_view context, std::string_view english);

/// The form that goes with `count`, with its placeholders still in it.
std::string_view plural_form(std::string_view one, std::string_view many, std::int64_t count);

/// Puts the values in place of each `{}` in turn, or of `{0}` to `{9}`. Other braces are text.
std::string fill_placeholders(std::string_view text, std::initializer_list<std::string> values);

template <class First, class... Rest>
std::string tr(std::string_view english, const First& first, const Rest&... rest) {
  return fill_placeholders(tr(english), {fmt::to_string(first), fmt::to_string(rest)...});
}

template <class First, class... Rest>
std::string tr_in(std::string_view context, std::string_view english, const First& first,
                  const Rest&... rest) {
  return fill_placeholders(tr_in(context, english),
                           {fmt::to_string(first), fmt::to_string(rest)...});
}

/// `count` picks the form, and is also the first value.
template <std::integral Count, class... Rest>
std::string tr_n(std::string_view one, std::string_view many, Count count, const Rest&... rest) {
  return fill_placeholders(plural_form(one, many, static_cast<std::int64_t>(count)),
                           {fmt::to_string(count), fmt::to_string(rest)...});
}

} // namespace linefall
