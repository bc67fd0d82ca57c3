// A TOML file as a flat list of values, read the way people write them: with a byte-order mark,
// CRLF or any letter case. A line that is wrong costs only that line. toml++ stays behind this.
#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

namespace linefall::game {

/// Anything else, such as a date, is the empty alternative.
using Value = std::variant<std::monostate, bool, double, std::string>;

struct Entry {
  std::string key; ///< "table.key", in lower case.
  int line = 0;
  int last_line = 0;
  bool list = false;
  std::vector<Value> values; ///< One, unless it is a list.

  template <typename Type> const Type* single() const {
    return list ? nullptr : std::get_if<Type>(&values.front());
  }
};

struct Mistake {
  int line = 0;
  std::string what;
};

struct Document {
  std::vector<Entry> entries; ///< In the order of their lines, and without `version`.
  std::vector<Mistake> mistakes;
};

/// A file whose `version` is not this one is a mistake, though its values are still read.
Document parse_document(std::string_view text, int version);

/// The text in UTF-8, with no byte-order mark, and without the ends of its lines.
std::vector<std::string> lines_of(std::string_view text);

/// Where a line's comment starts; its length if it has none.
std::size_t comment_start(std::string_view line);

} // namespace linefall::game
