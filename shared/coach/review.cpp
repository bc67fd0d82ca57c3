#include "coach/review.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace linefall::coach {
namespace {

/// Enough to keep several threads busy from one frame to the next.
constexpr std::size_t most_open_questions = 16;

/// A short search sometimes misses the point of a move, so the worst are judged again.
constexpr std::size_t moves_checked = 8;
constexpr int check_budget_factor = 8;

} // namespace

Review::Review(History history, ai::Advisers advisers, std::int64_t nodes)
    : history_{std::move(history)},
      advisers_{advisers ? std::move(advisers) : ai::adviser_on_the_spot}, nodes_{nodes},
      judgements_(history_.pieces.size()), waiting_(history_.pieces.size()) {
  std::iota(waiting_.rbegin(), waiting_.rend(), 0);
}

void Review::update() {
  open_.remove_if([&](const Question& question) {
    const auto advice = question.adviser->answer();
    if (advice) {
      judgements_[question.piece] = judge(history_.pieces[question.piece].situation, *advice);
      answered_ += checked_ ? check_budget_factor : 1;
    }
    return advice.has_value();
  });
  if (!checked_ && waiting_.empty() && open_.empty()) {
    checked_ = true;
    waiting_ = mistakes(moves_checked);
  }
  while (!waiting_.empty() && open_.size() < most_open_questions) {
    ask_next();
  }
}

void Review::ask_next() {
  const PlayedPiece& piece = history_.pieces[waiting_.back()];
  open_.push_back(
      {waiting_.back(), advisers_(coach_with(nodes_ * (checked_ ? check_budget_factor : 1)))});
  open_.back().adviser->ask(piece.situation, piece.before.stack);
  waiting_.pop_back();
}

double Review::progress() const {
  const std::size_t work = judgements_.size() + moves_checked * check_budget_factor;
  return done() ? 1 : static_cast<double>(answered_) / static_cast<double>(work);
}

double Review::accuracy() const {
  double sum = 0;
  int count = 0;
  for (const auto& judgement : judgements_) {
    if (judgement) {
      sum += std::exp(-judgement->loss);
      ++count;
    }
  }
  return count == 0 ? 100 : 100 * sum / count;
}

std::vector<std::size_t> Review::mistakes(std::size_t most) const {
  std::vector<std::pair<double, std::size_t>> losses;
  for (std::size_t piece = 0; const auto& judgement : judgements_) {
    if (judgement && judgement->grade >= Grade::inaccuracy) {
      losses.emplace_back(-judgement->loss, piece);
    }
    ++piece;
  }
  std::ranges::sort(losses);
  std::vector<std::size_t> pieces(std::min(most, losses.size()));
  for (std::size_t index = 0; index < pieces.size(); ++index) {
    pieces[index] = losses[index].second;
  }
  return pieces;
}

} // namespace linefall::coach
