// The reviews of all the boards of a replay. The one that is shown comes first, then the others.
#pragma once

#include "coach/marks.hpp"

namespace linefall::game {

class ReplayReview {
public:
  ReplayReview(Replay replay, BoardId shown, ai::Advisers advisers);

  /// Once a frame.
  void update();
  void show(BoardId board);

  const Replay& replay() const { return replay_; }
  BoardId shown() const { return shown_; }
  const coach::Review& review() const { return *reviews_[index_of(shown_)]; }
  /// Of the board that is shown.
  const std::vector<coach::Mark>& marks() const { return marks_; }
  /// Nothing until that board's review is done.
  std::optional<double> accuracy_of(BoardId board) const;

private:
  coach::Review& review_of(std::size_t board);

  Replay replay_;
  Playback playback_;
  ai::Advisers advisers_;
  BoardId shown_;
  std::vector<std::optional<coach::Review>> reviews_;
  std::vector<coach::Mark> marks_;
};

} // namespace linefall::game
