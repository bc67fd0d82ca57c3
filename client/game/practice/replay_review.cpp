#include "game/practice/replay_review.hpp"

namespace linefall::game {
namespace {

/// In a larger round, a board is reviewed only once it is shown.
constexpr std::size_t most_boards_unasked = 8;

} // namespace

ReplayReview::ReplayReview(Replay replay, BoardId shown, ai::Advisers advisers)
    : replay_{std::move(replay)}, playback_{replay_}, advisers_{std::move(advisers)}, shown_{shown},
      reviews_(replay_.boards.size()) {
  show(shown);
}

coach::Review& ReplayReview::review_of(std::size_t board) {
  std::optional<coach::Review>& review = reviews_[board];
  return review ? *review
                : review.emplace(coach::history_of(replay_, playback_, static_cast<BoardId>(board)),
                                 advisers_);
}

void ReplayReview::show(BoardId board) {
  shown_ = board;
  marks_ = coach::marks_of(review_of(index_of(board)));
}

void ReplayReview::update() {
  if (coach::Review& own = review_of(index_of(shown_)); !own.done()) {
    own.update();
    marks_ = coach::marks_of(own);
    return;
  }
  for (std::size_t board = 0; board < reviews_.size() && reviews_.size() <= most_boards_unasked;
       ++board) {
    if (coach::Review& other = review_of(board); !other.done()) {
      return other.update();
    }
  }
}

std::optional<double> ReplayReview::accuracy_of(BoardId board) const {
  const auto& review = reviews_[index_of(board)];
  return review && review->done() ? std::optional{review->accuracy()} : std::nullopt;
}

} // namespace linefall::game
