#include "bot/tbp/moves.hpp"

#include "ai/placements.hpp"
#include "ai/play/route.hpp"
#include "bot/tbp/messages.hpp"

#include <fmt/core.h>

namespace linefall::bot::tbp {
namespace {

std::optional<Piece> piece_after_hold(const ai::Situation& situation) {
  if (!situation.hold_exists || (!situation.hold && situation.queue.size() < 2)) {
    return std::nullopt;
  }
  return situation.hold ? *situation.hold : situation.queue[1];
}

std::optional<Problem> check_piece_and_cells(const ai::Situation& situation, const ai::Move& move) {
  const Piece piece = move.placement.piece;
  if (situation.queue.empty() ||
      (piece != situation.queue.front() && piece != piece_after_hold(situation))) {
    return Problem{describe(move) + " is not the piece in play, nor the one that a hold brings"};
  }
  if (!fits(situation.grid, move.placement)) {
    return Problem{describe(move) + " overlaps the stack or a wall"};
  }
  return std::nullopt;
}

Result<ai::Move> as_legal(const ai::Situation& situation, const ai::Move& move,
                          std::span<const ai::Move> suggested) {
  if (auto problem = check_piece_and_cells(situation, move)) {
    return *problem;
  }
  const Grid& grid = situation.grid;
  if (fits(grid, moved(move.placement, one_down))) {
    return Problem{describe(move) + " is in mid-air"};
  }
  const auto same = [&](const ai::Move& other) {
    return ai::same_cells(other.placement, move.placement);
  };
  ai::Movement movement = situation.movement;
  movement.instant_gravity = false;
  const Piece piece = move.placement.piece;
  const std::vector<ai::Move> possible = ai::moves_of(grid, piece, ai::Generator{movement});
  const auto best = std::ranges::find_if(possible, same);
  if (best == possible.end()) {
    return Problem{describe(move) + " cannot be reached"};
  }
  for (const Spin spin : {Spin::full, Spin::mini, Spin::none}) {
    const ai::Move wish{move.placement, spin};
    const auto asks = [&](const ai::Move& other) { return same(other) && other.spin == spin; };
    if (spin <= best->spin && std::ranges::any_of(suggested, asks) &&
        (spin == best->spin || find_route(grid, *spawned(grid, piece), wish, movement))) {
      return wish;
    }
  }
  return ai::Move{move.placement, best->spin};
}

} // namespace

Result<ai::Move> first_legal(const ai::Situation& situation, std::span<const ai::Move> suggested) {
  ai::Situation standard = situation;
  standard.movement.kicks = Kicks::standard;
  for (const ai::Situation* each : {&situation, &std::as_const(standard)}) {
    for (const ai::Move& move : suggested) {
      if (auto legal = as_legal(*each, move, suggested)) {
        return legal;
      }
    }
  }
  return as_legal(situation, suggested.front(), suggested);
}

std::optional<Problem> apply(ai::Situation& situation, const ai::Move& move) {
  if (auto problem = check_piece_and_cells(situation, move)) {
    return problem;
  }
  std::vector<Piece>& queue = situation.queue;
  const bool holds = move.placement.piece != queue.front();
  const int used = holds && !situation.hold ? 2 : 1;
  situation.hold = holds ? queue.front() : situation.hold;
  queue.erase(queue.begin(), queue.begin() + used);

  place(situation.grid, move.placement);
  const int lines = clear_lines(situation.grid);
  if (lines > 0) {
    add_to_streak(situation.streak,
                  {.lines = lines, .spin = move.spin, .all_clear = height_of(situation.grid) == 0},
                  situation.rules);
  } else {
    situation.streak.combo = 0;
  }
  return std::nullopt;
}

} // namespace linefall::bot::tbp
