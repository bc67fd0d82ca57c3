#include "cli/fumen_commands.hpp"

#include "coach/plan.hpp"
#include "engine/stack_text.hpp"
#include "practice/position.hpp"
#include "storage/replays.hpp"
#include "wire/text.hpp"

#include <fmt/format.h>
#include <iostream>
#include <nlohmann/json.hpp>

namespace linefall::cli {
namespace {

/// The top first.
std::vector<std::string> fumen_rows(const Stack& stack) {
  std::vector<std::string> rows;
  for (int y = height_of(stack.grid()) - 1; y >= 0; --y) {
    const RowText row = row_text(stack, y);
    std::ranges::replace(rows.emplace_back(row.begin(), row.end()), '#', 'G');
  }
  return rows;
}

std::string page_json(const practice::FumenPage& page) {
  nlohmann::ordered_json cells;
  if (page.piece) {
    for (const Cell cell : coach::outline_at(*page.piece).cells) {
      cells.push_back({cell.x, cell.y});
    }
  }
  return nlohmann::ordered_json{
      {"board", fumen_rows(page.stack)}, {"cells", cells}, {"comment", page.comment}}
      .dump(-1, ' ', true);
}

/// The page's piece is in lower case.
void print_page(std::size_t number, practice::FumenPage page) {
  print_line(std::string{trimmed(fmt::format("Page {}  {}", number, printable(page.comment)))});
  std::vector<Cell> cells;
  if (page.piece) {
    page.stack.place(*page.piece);
    std::ranges::copy(cells_of(*page.piece), std::back_inserter(cells));
  }
  std::vector<std::string> rows = fumen_rows(page.stack);
  for (const Cell cell : cells) {
    char& letter = rows[rows.size() - 1 - cell.y][cell.x];
    letter = static_cast<char>(std::tolower(letter));
  }
  for (const std::string& row : rows) {
    print_line("  " + row);
  }
}

/// No more than it takes to see that there is too much.
std::string fumen_on_stdin() {
  std::string text(practice::longest_fumen + 1, ' ');
  std::cin.read(text.data(), std::ssize(text));
  text.resize(std::cin.gcount());
  return text;
}

} // namespace

Outcome decode_fumen(const std::string& data, Format format) {
  const auto pages = practice::decode_fumen(data == "-" ? fumen_on_stdin() : data);
  if (!pages) {
    return pages.problem();
  }
  for (std::size_t number = 1; const practice::FumenPage& page : *pages) {
    format == Format::json ? print_line(page_json(page)) : print_page(number++, page);
  }
  return std::nullopt;
}

Outcome encode_fumen(const std::string& file, int board, Format format) {
  const auto replay = load_replay(file);
  if (!replay) {
    return replay.problem();
  }
  if (board < 1 || board > std::ssize(replay->boards)) {
    return Problem{fmt::format("--board must be from 1 to {} for {}", replay->boards.size(), file)};
  }
  Playback playback{*replay};
  const std::string fumen = practice::encode_fumen(
      practice::pages_of(coach::history_of(*replay, playback, static_cast<BoardId>(board - 1))));
  print_line(format == Format::json ? nlohmann::json{{"fumen", fumen}}.dump() : fumen);
  return std::nullopt;
}

} // namespace linefall::cli
