#include "language/placeholders.hpp"

#include <algorithm>

namespace linefall {
namespace {

/// Calls `visit(start, length, index of the value)` for each placeholder.
template <class Visit> void for_each_placeholder(std::string_view text, Visit visit) {
  std::size_t next = 0;
  for (auto at = text.find('{'); at != std::string_view::npos; at = text.find('{', at + 1)) {
    const std::string_view rest = text.substr(at + 1);
    if (rest.starts_with('}')) {
      visit(at, 2, next++);
    } else if (rest.size() >= 2 && rest[0] >= '0' && rest[0] <= '9' && rest[1] == '}') {
      visit(at, 3, static_cast<std::size_t>(rest[0] - '0'));
    }
  }
}

} // namespace

UsedValues values_used_by(std::string_view text) {
  UsedValues used;
  for_each_placeholder(text, [&](std::size_t, std::size_t, std::size_t index) {
    used[std::min(index, used.size() - 1)] = true;
  });
  return used;
}

std::string with_values(std::string_view text, std::span<const std::string> values) {
  std::string filled;
  std::size_t copied = 0;
  for_each_placeholder(text, [&](std::size_t start, std::size_t length, std::size_t index) {
    if (index < values.size()) {
      filled.append(text.substr(copied, start - copied)).append(values[index]);
      copied = start + length;
    }
  });
  return filled.append(text.substr(copied));
}

} // namespace linefall
