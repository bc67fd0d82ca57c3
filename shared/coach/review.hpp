// The coach's review of one board. It goes on in the background, and can be read while it does.
#pragma once

#include "ai/adviser.hpp"
#include "coach/history.hpp"
#include "coach/judgement.hpp"

#include <list>

namespace linefall::coach {

class Review {
public:
  static constexpr std::size_t mistakes_shown = 3;

  Review(History history, ai::Advisers advisers, std::int64_t nodes = usual_nodes);

  /// Takes the answers that are ready and asks the next questions. It waits for none.
  void update();
  bool done() const { return checked_ && waiting_.empty() && open_.empty(); }
  /// From 0 to 1.
  double progress() const;

  const History& history() const { return history_; }
  /// One for each piece; empty until that piece has been judged.
  const std::vector<std::optional<Judgement>>& judgements() const { return judgements_; }
  /// From 0 to 100, over the pieces that have been judged.
  double accuracy() const;
  /// The pieces that were at least inaccuracies, the worst first.
  std::vector<std::size_t> mistakes(std::size_t most = mistakes_shown) const;

private:
  struct Question {
    std::size_t piece;
    std::shared_ptr<ai::Adviser> adviser;
  };

  void ask_next();

  History history_;
  ai::Advisers advisers_;
  std::int64_t nodes_;
  std::vector<std::optional<Judgement>> judgements_;
  std::vector<std::size_t> waiting_; // The last is asked first.
  std::list<Question> open_;
  std::size_t answered_ = 0;
  bool checked_ = false; // The worst moves have been given a second, longer look.
};

} // namespace linefall::coach
