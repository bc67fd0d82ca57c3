// The last lines that were said in a room, so that a report can be checked against them.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

namespace linefall::server {

class RecentChat {
public:
  struct Line {
    std::string name;
    std::string text;
    std::string guest_address; ///< Empty for a claimed name.
  };

  void add(Line line) {
    if (lines_.size() == most_lines) {
      lines_.erase(lines_.begin());
    }
    lines_.push_back(std::move(line));
  }

  /// Null if there is none.
  const Line* find(std::string_view name, std::string_view text) const {
    const auto found = std::ranges::find_if(
        lines_, [&](const Line& line) { return line.name == name && line.text == text; });
    return found == lines_.end() ? nullptr : &*found;
  }

private:
  static constexpr std::size_t most_lines = 100;

  std::vector<Line> lines_;
};

} // namespace linefall::server
