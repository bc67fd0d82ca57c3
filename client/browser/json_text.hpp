// Writes the JSON in which the module tells the page of its state.
#pragma once

#include "wire/text.hpp"

#include <fmt/format.h>

#include <vector>

namespace linefall::browser {

/// A value that has been written.
class Json {
public:
  using Member = std::pair<std::string_view, Json>;

  Json() = default;
  Json(std::string_view text) : text_{json_quoted(text)} {}
  Json(const std::string& text) : Json{std::string_view{text}} {}
  Json(const char* text) : Json{std::string_view{text}} {}

  template <typename Number>
  requires std::is_arithmetic_v<Number> Json(Number number) : text_{fmt::to_string(number)} {}

  static Json object(std::initializer_list<Member> members) {
    std::string text;
    for (const auto& [name, value] : members) {
      text.append(text.empty() ? "\"" : ",\"").append(name).append("\":").append(value.text_);
    }
    return written("{" + text + "}");
  }

  /// `describe` makes a Json of each item.
  template <typename Items, typename Describe>
  static Json list(const Items& items, const Describe& describe) {
    std::string text;
    for (const auto& item : items) {
      text.append(text.empty() ? "" : ",").append(describe(item).text_);
    }
    return written("[" + text + "]");
  }

  const std::string& text() const { return text_; }

private:
  static Json written(std::string text) {
    Json json;
    json.text_ = std::move(text);
    return json;
  }

  std::string text_ = "null";
};

} // namespace linefall::browser
