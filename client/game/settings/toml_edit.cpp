#include "game/settings/toml_edit.hpp"

#include "game/settings/document.hpp"
#include "wire/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace linefall::game {
namespace {

using Lines = std::vector<std::string>;

std::string text_of(const Lines& lines, std::string_view line_end) {
  std::string text;
  for (const std::string& line : lines) {
    text.append(line).append(line_end);
  }
  return text;
}

std::string_view code_of(std::string_view line) {
  return trimmed(line.substr(0, comment_start(line)));
}

void replace_value(Lines& lines, const Entry& entry, std::string_view model) {
  const std::string& last = lines[entry.last_line - 1];
  const std::string comment = last.substr(comment_start(last));
  const std::string_view code = code_of(model);
  std::string& first = lines[entry.line - 1];
  first.resize(std::min(first.find('='), first.size()));
  first.append(code.substr(code.find('='))).append(comment.empty() ? "" : " ").append(comment);
  lines.erase(lines.begin() + entry.line, lines.begin() + entry.last_line);
}

void add_value(Lines& lines, const Entry& entry, const std::string& model) {
  const std::string heading = fmt::format("[{}]", entry.key.substr(0, entry.key.find('.')));
  const auto table = std::ranges::find_if(
      lines, [&](const std::string& line) { return case_folded(code_of(line)) == heading; });
  if (table == lines.end()) {
    lines.insert(lines.end(), {"", heading, model});
  } else {
    lines.insert(table + 1, model);
  }
}

} // namespace

std::string edited_toml(std::string_view file, std::string_view before, std::string_view after,
                        int version) {
  const std::string_view line_end = file.find("\r\n") == std::string_view::npos ? "\n" : "\r\n";
  const std::vector<Entry> old_values = parse_document(before, version).entries;
  const Lines models = lines_of(after);
  Lines lines = lines_of(file);
  for (const Entry& wanted : parse_document(after, version).entries) {
    const auto old = std::ranges::find(old_values, wanted.key, &Entry::key);
    if (old != old_values.end() && old->values == wanted.values) {
      continue;
    }
    const std::vector<Entry> present = parse_document(text_of(lines, line_end), version).entries;
    if (const auto entry = std::ranges::find(present, wanted.key, &Entry::key);
        entry != present.end()) {
      replace_value(lines, *entry, models[wanted.line - 1]);
    } else {
      add_value(lines, wanted, models[wanted.line - 1]);
    }
  }
  return text_of(lines, line_end);
}

} // namespace linefall::game
