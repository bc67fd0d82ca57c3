#include "game/practice/drill_text.hpp"

#include "engine/stack_text.hpp"
#include "language/translate.hpp"
#include "wire/rules_wire.hpp"
#include "wire/text.hpp"

#include <algorithm>
#include <cctype>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <map>

namespace linefall::game {
namespace {

using practice::Drill;

constexpr TextLimit drill_name_limit{translatable("drill's name"), 1, 40};
constexpr TextLimit drill_group_limit{translatable("drill's group"), 1, 40};
constexpr TextLimit drill_text_limit{translatable("drill's text"), 0, 200};
constexpr std::string_view own_group = translatable("Your own");
/// In the order of Drill::Goal.
constexpr std::array<std::string_view, 3> goal_names{"shape", "all_clear", "dig"};

class DrillReader {
public:
  std::optional<Problem> read(std::string_view key, const Entry& entry) {
    Drill& drill = written_.drill;
    if (key == "spin" || key == "pieces" || key == "garbage") {
      return key == "spin"     ? read_count(entry, drill.spin_lines, 3)
             : key == "pieces" ? read_count(entry, drill.pieces, Drill::most_pieces)
                               : read_count(entry, garbage_, max_starting_garbage);
    }
    if (key == "mirror") {
      const auto* flag = entry.single<bool>();
      written_.mirror = flag != nullptr && *flag;
      return flag != nullptr ? std::nullopt
                             : std::optional{Problem{std::string{tr("it must be true or false")}}};
    }
    std::string text;
    for (const Value& value : entry.values) {
      const auto* part = std::get_if<std::string>(&value);
      if (part == nullptr) {
        return Problem{std::string{tr("it must be text, in quotes")}};
      }
      text += *part + " ";
    }
    return read_words(key, trimmed(text));
  }

  Result<WrittenDrill> finish(std::string_view table) {
    Drill& drill = written_.drill;
    drill.name =
        drill.name.empty() ? printable(shortened(table, drill_name_limit.longest)) : drill.name;
    drill.rules.starting_garbage = garbage_;
    drill.rules.line_goal = drill.rules.garbage_goal = std::nullopt;
    const auto problem = practice::check_drill(drill);
    return problem ? Result<WrittenDrill>{*problem} : written_;
  }

private:
  static std::optional<Problem> read_count(const Entry& entry, int& count, int most) {
    const auto* number = entry.single<double>();
    if (number == nullptr || !(*number >= 0 && *number <= most) ||
        *number != static_cast<int>(*number)) {
      return Problem{tr("it must be a whole number from 0 to {}", most)};
    }
    count = static_cast<int>(*number);
    return std::nullopt;
  }

  std::optional<Problem> read_words(std::string_view key, std::string_view text) {
    Drill& drill = written_.drill;
    if (key == "board") {
      return practice::set_picture(drill, words_of(text, " \t\r\n/"));
    }
    if (key == "name" || key == "group" || key == "text") {
      std::string& field = key == "name" ? drill.name : (key == "group" ? drill.group : drill.text);
      field = fmt::to_string(fmt::join(words_of(text, " \t\r\n"), " "));
      return check_text(field, key == "name"
                                   ? drill_name_limit
                                   : (key == "group" ? drill_group_limit : drill_text_limit));
    }
    if (key == "queue") {
      const auto hand = practice::parse_hand(text);
      drill.hand = hand ? *hand : practice::Hand{};
      return hand ? std::nullopt : std::optional{hand.problem()};
    }
    if (key == "mode") {
      const auto mode = parse_mode(case_folded(text));
      drill.rules = mode ? rules_for(*mode) : drill.rules;
      return mode ? std::nullopt : std::optional{mode.problem()};
    }
    if (key != "goal") {
      return Problem{std::string{tr("a drill has no such key")}};
    }
    const auto goal = enum_named<Drill::Goal>(goal_names, case_folded(text));
    if (!goal) {
      return Problem{tr("it must be one of {}", fmt::join(goal_names, ", "))};
    }
    drill.goal = *goal;
    return std::nullopt;
  }

  WrittenDrill written_{{.group = std::string{own_group}, .rules = rules_for(Mode::league)}};
  int garbage_ = 0;
};

std::string_view table_of(const Entry& entry) {
  return std::string_view{entry.key}.substr(0, entry.key.rfind('.'));
}

void read_one_drill(std::span<const Entry> entries, ReadDrills& read) {
  const std::string_view table = table_of(entries.front());
  DrillReader reader;
  for (const Entry& entry : entries) {
    const auto problem =
        table == entry.key
            ? Problem{std::string{tr("it must follow a drill's heading, such as [my-drill]")}}
            : reader.read(std::string_view{entry.key}.substr(table.size() + 1), entry);
    if (problem) {
      return read.mistakes.push_back({entry.line, in_quotes(entry.key) + ": " + problem->why});
    }
  }
  auto written = reader.finish(table);
  const auto is_namesake = [&](const WrittenDrill& other) {
    return other.drill.name == written->drill.name;
  };
  if (written && std::ranges::any_of(read.drills, is_namesake)) {
    written = Problem{std::string{tr("another drill has its name")}};
  }
  if (!written) {
    return read.mistakes.push_back(
        {entries.front().line, tr("the drill {}: {}", in_quotes(table), written.why())});
  }
  written->first_line = entries.front().line;
  written->last_line = entries.back().last_line;
  read.drills.push_back(std::move(*written));
}

/// A board as rows of text, the top first.
using Picture = std::vector<std::string>;

Picture picture_of(const Stack& stack, int height) {
  Picture rows;
  for (int y = height - 1; y >= 0; --y) {
    const RowText row = row_text(stack, y);
    rows.emplace_back(row.begin(), row.end());
  }
  return rows;
}

/// `rows` with four of the piece's letters in lower case: the first, and the three that make the
/// piece with it in that orientation. Nothing if those are not there.
std::optional<Picture> with_piece_marked(Picture rows, Piece piece, Orientation orientation) {
  const char letter = letter_of(piece);
  const auto first = static_cast<int>(fmt::to_string(fmt::join(rows, "")).find(letter));
  const Cells& shape = shape_of(piece, orientation);
  const Cell top_left = std::ranges::min(shape, {}, [](Cell cell) {
    return std::pair{-cell.y, cell.x};
  });
  for (const Cell cell : shape) {
    const int x = first % field_width + cell.x - top_left.x;
    const int row = first / field_width + top_left.y - cell.y;
    if (x < 0 || x >= field_width || row >= std::ssize(rows) || rows[row][x] != letter) {
      return std::nullopt;
    }
    rows[row][x] = static_cast<char>(std::tolower(letter));
  }
  return rows;
}

std::vector<Picture> ways_to_mark(const Picture& rows, Piece piece) {
  std::vector<Picture> ways;
  for (const Orientation orientation : all_orientations) {
    if (auto marked = with_piece_marked(rows, piece, orientation)) {
      ways.push_back(std::move(*marked));
    }
  }
  return ways;
}

/// Where a kind of piece is there twice, puts one in lower case. Returns whether any kind is.
bool mark_second_pieces(Picture& rows) {
  const std::string all = fmt::to_string(fmt::join(rows, ""));
  bool found = false;
  for (const Piece piece : all_pieces) {
    if (std::ranges::count(all, letter_of(piece)) != 8) {
      continue;
    }
    found = true;
    const std::vector<Picture> ways = ways_to_mark(rows, piece);
    // Where the two touch, some ways leave four cells that are no piece.
    const auto leaves_a_piece = std::ranges::find_if(
        ways, [piece](const Picture& way) { return !ways_to_mark(way, piece).empty(); });
    if (!ways.empty()) {
      rows = leaves_a_piece != ways.end() ? *leaves_a_piece : ways.front();
    }
  }
  return found;
}

} // namespace

ReadDrills read_drills(std::string_view text) {
  const Document document = parse_document(text, drills_version);
  ReadDrills read{.mistakes = document.mistakes};
  for (auto first = document.entries.begin(); first != document.entries.end();) {
    if (read.drills.size() + read.mistakes.size() >= most_drills) {
      read.mistakes.push_back({first->line, tr("there are more than {} drills", most_drills)});
      break;
    }
    const auto end = std::find_if(first, document.entries.end(), [&](const Entry& entry) {
      return table_of(entry) != table_of(*first);
    });
    read_one_drill({first, end}, read);
    first = end;
  }
  return read;
}

std::string drill_text(const WrittenDrill& written, std::string_view table) {
  const Drill& drill = written.drill;
  Picture rows = picture_of(drill.stack, well_height);
  std::map<Piece, int> seen;
  for (const coach::Outline& outline : drill.outlines) {
    const char letter = letter_of(outline.piece);
    const char mark = seen[outline.piece]++ == 0 ? letter : static_cast<char>(std::tolower(letter));
    for (const Cell cell : outline.cells) {
      rows[well_height - 1 - cell.y][cell.x] = mark;
    }
  }
  rows.erase(rows.begin(), std::ranges::find_if(rows, [](const std::string& row) {
               return row != std::string(field_width, '.');
             }));
  std::string text = fmt::format(
      "[{}]\nname = {}\ngroup = {}\ntext = {}\nmode = \"{}\"\ngoal = \"{}\"\nqueue = \"{}\"\n"
      "spin = {}\npieces = {}\ngarbage = {}\nmirror = {}\nboard = [\n",
      table, json_quoted(drill.name), json_quoted(drill.group), json_quoted(drill.text),
      name_of(drill.rules.mode), goal_names[index_of(drill.goal)], practice::text_of(drill.hand),
      drill.spin_lines, drill.pieces, drill.rules.starting_garbage, written.mirror);
  for (const std::string& row : rows) {
    text += "  \"" + row + "\",\n";
  }
  return text + "]\n";
}

Result<Drill> drill_of(const Stack& stack, std::string name, const Rules& rules) {
  Picture rows = picture_of(stack, height_of(stack.grid()));
  const bool has_pair = mark_second_pieces(rows);
  Drill drill{.name = std::move(name),
              .group = std::string{own_group},
              .text = std::string{translatable("Fill the outline.")},
              .rules = rules_for(rules.mode)};
  drill.rules.starting_garbage = 0;
  drill.rules.line_goal = drill.rules.garbage_goal = std::nullopt;
  auto problem = check_text(drill.name, drill_name_limit);
  problem =
      problem
          ? problem
          : practice::set_picture(drill, std::vector<std::string_view>{rows.begin(), rows.end()});
  if (!problem && drill.outlines.empty()) {
    problem = Problem{std::string{tr("play or paint the pieces that are to be its outline first")}};
  }
  // One bag has no two pieces of a kind, so these are dealt as they are needed.
  std::vector<coach::Outline> outlines = drill.outlines;
  std::ranges::stable_sort(outlines, {}, [](const coach::Outline& outline) {
    return std::ranges::min(outline.cells, {}, &Cell::y).y;
  });
  if (has_pair) {
    std::ranges::transform(outlines, std::back_inserter(drill.hand.queue), &coach::Outline::piece);
  }
  return problem ? Result<Drill>{*problem} : drill;
}

} // namespace linefall::game
