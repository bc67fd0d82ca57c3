#include "cli/offline.hpp"

#include "ai/placements.hpp"
#include "cli/board_text.hpp"
#include "cli/simulate.hpp"
#include "storage/files.hpp"

#include <fmt/core.h>

#include <iostream>
#include <sstream>

namespace linefall::cli {

Outcome run_simulate(const std::string& file) {
  const auto text =
      file == "-" ? std::string{std::istreambuf_iterator<char>{std::cin}, {}} : read_file(file);
  if (!text) {
    return text.problem();
  }
  const auto scenario = parse_scenario(*text);
  if (!scenario) {
    return Problem{file == "-" ? scenario.why() : file + ": " + scenario.why()};
  }
  print_line(simulate(*scenario));
  return std::nullopt;
}

Outcome run_perft(const std::string& queue, const std::string& board, Format format) {
  std::vector<std::string> rows;
  std::istringstream joined{board};
  for (std::string row; std::getline(joined, row, '/');) {
    rows.push_back(row);
  }
  const auto pieces = parse_queue(queue);
  const auto stack = parse_stack(rows);
  if (!pieces || !stack) {
    return Problem{pieces ? "--board: " + stack.why() : "the queue: " + pieces.why()};
  }
  constexpr std::size_t longest_queue = 32;
  if (pieces->size() > longest_queue) {
    return Problem{fmt::format("the queue has {} pieces, and perft counts at most {}",
                               pieces->size(), longest_queue)};
  }
  const std::vector<Placement> firsts = ai::reachable_placements(stack->grid(), pieces->front());
  std::uint64_t ways = 0;
  for (std::size_t done = 0; done < firsts.size(); ++done) {
    show_progress(fmt::format("{} of {} first placements", done, firsts.size()));
    Grid grid = stack->grid();
    place(grid, firsts[done]);
    clear_lines(grid);
    ways += ai::perft(grid, std::span{*pieces}.subspan(1));
  }
  show_progress("");
  print_line(format == Format::json ? fmt::format(R"({{"count":{}}})", ways)
                                    : std::to_string(ways));
  return std::nullopt;
}

} // namespace linefall::cli
