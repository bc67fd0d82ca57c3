#include "coach/marks.hpp"

#include "language/translate.hpp"

#include <algorithm>

namespace linefall::coach {
namespace {

constexpr int smallest_spike_sent = 6;
constexpr int smallest_spike_taken = 5;
constexpr int safe_height = 8;

/// A spike is the rows of pieces that follow each other, and is marked at the first of them.
void add_spikes(std::vector<Mark>& marks, const History& history, Mark::Kind kind) {
  const bool sent = kind == Mark::Kind::spike_sent;
  Mark run{.kind = kind};
  for (std::size_t index = 0; index <= history.pieces.size(); ++index) {
    const PlayedPiece* piece = index < history.pieces.size() ? &history.pieces[index] : nullptr;
    const int rows = piece == nullptr ? 0 : (sent ? piece->attack : piece->entered);
    run.piece = run.rows == 0 ? index : run.piece;
    run.rows += rows;
    if (rows == 0 && (piece == nullptr || !sent || piece->clear.lines == 0)) {
      if (run.rows >= (sent ? smallest_spike_sent : smallest_spike_taken)) {
        marks.push_back(run);
      }
      run.rows = 0;
    }
  }
}

/// After a top-out, the worst move since the stack was last safe. Failing that, the greatest spike
/// that decided the game, or else the worst move of all.
std::optional<std::size_t> turning_point(const Review& review, const std::vector<Mark>& marks) {
  const History& history = review.history();
  const std::vector<std::size_t> mistakes = review.mistakes(history.pieces.size());
  std::size_t since = history.topped_out() ? history.pieces.size() : 0;
  for (bool safe = false; since > 0 && !safe;) {
    --since;
    safe = height_of(history.pieces[since].before.stack.grid()) <= safe_height;
  }
  if (history.topped_out()) {
    const auto worst = std::ranges::find_if(mistakes, [&](auto piece) { return piece >= since; });
    if (worst != mistakes.end()) {
      return *worst;
    }
  }
  const auto kind = history.topped_out() ? Mark::Kind::spike_taken : Mark::Kind::spike_sent;
  const auto size = [&](const Mark& mark) {
    return mark.kind == kind && mark.piece >= since ? mark.rows : 0;
  };
  if (const auto spike = std::ranges::max_element(marks, {}, size);
      spike != marks.end() && size(*spike) > 0) {
    return spike->piece;
  }
  return mistakes.empty() ? std::nullopt : std::optional{mistakes.front()};
}

} // namespace

std::vector<Mark> marks_of(const Review& review) {
  std::vector<Mark> marks;
  if (has_attacks(review.history().rules)) {
    add_spikes(marks, review.history(), Mark::Kind::spike_sent);
    add_spikes(marks, review.history(), Mark::Kind::spike_taken);
  }
  for (std::size_t piece = 0; const auto& judgement : review.judgements()) {
    if (judgement && judgement->new_hole) {
      marks.push_back({Mark::Kind::hole, piece});
    }
    if (judgement && judgement->missed_spin) {
      marks.push_back({Mark::Kind::missed_spin, piece});
    }
    ++piece;
  }
  if (const auto piece = review.done() ? turning_point(review, marks) : std::nullopt) {
    marks.push_back({Mark::Kind::turning_point, *piece});
  }
  std::ranges::stable_sort(marks, {}, &Mark::piece);
  return marks;
}

std::string text_of(const Mark& mark) {
  switch (mark.kind) {
  case Mark::Kind::spike_sent:
    // Translators: a spike is a burst of attack.
    return tr_n("Spike of {} row sent", "Spike of {} rows sent", mark.rows);
  case Mark::Kind::spike_taken:
    return tr_n("Spike of {} row taken", "Spike of {} rows taken", mark.rows);
  case Mark::Kind::hole:
    return std::string{tr("New hole")};
  case Mark::Kind::missed_spin:
    return std::string{tr("Missed spin")};
  case Mark::Kind::turning_point:
    break;
  }
  return std::string{tr("The game turned here")};
}

} // namespace linefall::coach
