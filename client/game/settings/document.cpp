#include "game/settings/document.hpp"

#include "language/translate.hpp"
#include "wire/text.hpp"

#include <boost/nowide/utf/convert.hpp>

// The browser's build has no exceptions, and the library's shared build has nothing else.
#define TOML_EXCEPTIONS 0
#define TOML_ENABLE_FORMATTERS 0
#include <toml++/toml.h>

#include <algorithm>
#include <optional>

namespace linefall::game {
namespace {

constexpr std::size_t most_mistakes = 50;

/// Notepad and PowerShell may save UTF-16.
std::string as_utf8(std::string_view text) {
  const bool little = text.starts_with("\xFF\xFE");
  if (!little && !text.starts_with("\xFE\xFF")) {
    return std::string{without_byte_order_mark(text)};
  }
  std::u16string units;
  for (std::size_t at = 2; at + 1 < text.size(); at += 2) {
    const auto low = static_cast<std::uint8_t>(text[little ? at : at + 1]);
    const auto high = static_cast<std::uint8_t>(text[little ? at + 1 : at]);
    units.push_back(static_cast<char16_t>(high * 256 + low));
  }
  return boost::nowide::utf::convert_string<char>(units.data(), units.data() + units.size());
}

/// Without its comment, and in lower case outside quotation marks.
std::string normal_line(std::string_view line) {
  std::string normal;
  char quote = 0;
  bool escaped = false;
  for (const char letter : line) {
    if (quote == 0 && letter == '#') {
      break;
    }
    const bool capital = quote == 0 && letter >= 'A' && letter <= 'Z';
    normal += capital ? static_cast<char>(letter - 'A' + 'a') : letter;
    if (quote == 0 && (letter == '"' || letter == '\'')) {
      quote = letter;
    } else if (letter == quote && !escaped) {
      quote = 0;
    }
    escaped = quote == '"' && letter == '\\' && !escaped;
  }
  return normal;
}

/// The quotation marks that will end it, if the line's value is a string that goes on to the next.
std::optional<std::string> open_string_in(std::string_view line) {
  const std::size_t equals = line.substr(0, comment_start(line)).find('=');
  const std::string_view value =
      equals == std::string_view::npos ? "" : trimmed(line.substr(equals + 1));
  const std::string marks{value.substr(0, 3)};
  const bool open =
      (marks == R"(""")" || marks == "'''") && value.find(marks, 3) == std::string_view::npos;
  return open ? std::optional{marks} : std::nullopt;
}

/// The lines of a multi-line string stay as they were written.
std::vector<std::string> normal_lines(std::string_view text) {
  std::vector<std::string> lines = lines_of(text);
  for (auto line = lines.begin(); line != lines.end(); ++line) {
    const auto marks = open_string_in(*line);
    const auto closes = [&](const std::string& later) {
      return later.find(*marks) != std::string::npos;
    };
    if (const auto last = marks ? std::find_if(line + 1, lines.end(), closes) : lines.end();
        last != lines.end()) {
      line = last;
    } else {
      *line = normal_line(*line);
    }
  }
  return lines;
}

toml::parse_result parse_first(const std::vector<std::string>& lines, std::size_t count) {
  std::string text;
  for (std::size_t index = 0; index < count; ++index) {
    text.append(lines[index]).append("\n");
  }
  return toml::parse(text);
}

/// A list that is never closed is noticed only some lines later, and those are not to blame.
std::size_t line_to_blame(const std::vector<std::string>& lines, std::size_t noticed_at) {
  constexpr std::size_t farthest = 20;
  for (std::size_t line = noticed_at; line > 0 && noticed_at - line < farthest; --line) {
    if (parse_first(lines, line - 1)) {
      return line;
    }
  }
  return noticed_at;
}

/// Leaves out each line that does not parse.
toml::table parse_lines(std::vector<std::string> lines, std::vector<Mistake>& mistakes) {
  while (mistakes.size() < most_mistakes) {
    toml::parse_result parsed = parse_first(lines, lines.size());
    if (parsed) {
      return std::move(parsed).table();
    }
    const toml::parse_error& error = parsed.error();
    const std::size_t line =
        line_to_blame(lines, std::clamp<std::size_t>(error.source().begin.line, 1, lines.size()));
    mistakes.push_back({static_cast<int>(line),
                        tr("{} is not valid TOML ({})", in_quotes(trimmed(lines[line - 1])),
                           printable(error.description()))});
    lines[line - 1].clear();
  }
  return {};
}

Value value_of(const toml::node& node) {
  if (const auto* text = node.as_string()) {
    return text->get();
  }
  if (const auto* flag = node.as_boolean()) {
    return flag->get();
  }
  const auto number = node.value<double>();
  return number ? Value{*number} : Value{};
}

Entry entry_of(std::string key, const toml::node& node) {
  Entry entry{.key = std::move(key),
              .line = static_cast<int>(node.source().begin.line),
              .last_line = static_cast<int>(node.source().end.line),
              .list = node.is_array()};
  if (const toml::array* list = node.as_array()) {
    for (const toml::node& each : *list) {
      entry.values.push_back(value_of(each));
    }
  } else {
    entry.values.push_back(value_of(node));
  }
  return entry;
}

} // namespace

std::vector<std::string> lines_of(std::string_view text) {
  const std::string utf8 = as_utf8(text);
  std::vector<std::string> lines;
  for (std::string_view rest = utf8; !rest.empty();) {
    const std::size_t end = std::min(rest.find_first_of("\r\n"), rest.size());
    lines.emplace_back(rest.substr(0, end));
    rest.remove_prefix(std::min(end + (rest.substr(end, 2) == "\r\n" ? 2 : 1), rest.size()));
  }
  return lines;
}

std::size_t comment_start(std::string_view line) {
  return normal_line(line).size();
}

Document parse_document(std::string_view text, int version) {
  Document document;
  for (const auto& [name, node] : parse_lines(normal_lines(text), document.mistakes)) {
    const std::string key = case_folded(name.str());
    if (const toml::table* table = node.as_table()) {
      for (const auto& [inner, value] : *table) {
        document.entries.push_back(entry_of(key + "." + case_folded(inner.str()), value));
      }
    } else if (key != "version") {
      document.entries.push_back(entry_of(key, node));
    } else if (node.value<int>() != version) {
      document.mistakes.push_back(
          {static_cast<int>(node.source().begin.line),
           node.is_string() ? tr("this game knows only version {}, written without quotes", version)
                            : tr("this game knows only version {}", version)});
    }
  }
  std::ranges::sort(document.entries, {}, &Entry::line);
  return document;
}

} // namespace linefall::game
