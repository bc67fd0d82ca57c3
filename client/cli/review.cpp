#include "cli/review.hpp"

#include "coach/plan.hpp"
#include "coach/review.hpp"
#include "storage/replays.hpp"
#include "wire/text.hpp"

#include <cmath>
#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <thread>

namespace linefall::cli {
namespace {

nlohmann::ordered_json cells_json(const Placement& placement) {
  auto cells = nlohmann::ordered_json::array();
  for (const Cell cell : coach::outline_at(placement).cells) {
    cells.push_back({cell.x, cell.y});
  }
  return cells;
}

std::string review_json(const std::string& name, const coach::Review& review) {
  const coach::History& history = review.history();
  auto mistakes = nlohmann::ordered_json::array();
  for (const std::size_t piece : review.mistakes()) {
    const coach::Judgement& judgement = review.judgements()[piece].value();
    mistakes.push_back({{"piece", piece + 1},
                        {"played", cells_json(history.pieces[piece].move.placement)},
                        {"best", cells_json(judgement.line.front().placement)},
                        {"reason", judgement.reason}});
  }
  return nlohmann::ordered_json{{"name", name},
                                {"pieces", history.pieces.size()},
                                {"accuracy", std::round(review.accuracy() * 10) / 10},
                                {"finesseFaults", history.finesse_faults},
                                {"mistakes", mistakes}}
      .dump();
}

void print_review(const std::string& name, const coach::Review& review) {
  const coach::History& history = review.history();
  print_line(fmt::format("{}: accuracy {:.1f}, {} pieces, {} finesse faults", printable(name),
                         review.accuracy(), history.pieces.size(), history.finesse_faults));
  for (const std::size_t piece : review.mistakes()) {
    const coach::Judgement& judgement = review.judgements()[piece].value();
    print_line(fmt::format("  Piece {} ({}), {}: {}", piece + 1,
                           letter_of(history.pieces[piece].move.placement.piece),
                           case_folded(name_of(judgement.grade)), judgement.reason));
  }
}

} // namespace

Outcome review(const std::string& file, std::int64_t nodes, Format format) {
  const auto replay = load_replay(file);
  if (!replay) {
    return replay.problem();
  }
  const ai::Advisers advisers =
      ai::advisers_in_the_background(static_cast<int>(std::thread::hardware_concurrency()));
  Playback playback{*replay};
  for (int index = 0; const ReplayBoard& board : replay->boards) {
    coach::Review review{coach::history_of(*replay, playback, static_cast<BoardId>(index++)),
                         advisers, nodes};
    for (review.update(); !review.done(); review.update()) {
      std::this_thread::sleep_for(1ms);
    }
    format == Format::json ? print_line(review_json(board.name, review))
                           : print_review(board.name, review);
  }
  return std::nullopt;
}

} // namespace linefall::cli
