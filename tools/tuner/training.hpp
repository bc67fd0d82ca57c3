// Tuning by playing: the network plays itself, and learns what each position led to, by temporal
// differences.
//
// A side follows its whole plan before it looks at the queue again. The position that the plan ends
// in is then independent of the pieces that follow, just as the end of a line is in a real search.
#pragma once

#include "tuner/learner.hpp"
#include "tuner/sparring.hpp"

#include <functional>

namespace linefall::tuner {

struct Course {
  ai::Goal goal = ai::Goal::attack; ///< Or score, which is played alone.
  Mode mode = Mode::versus;
  std::int64_t pieces = 1'000'000;
  int sight = 6;           ///< The most pieces that a plan covers.
  int nodes_a_piece = 300; ///< For each piece of a plan.
  float first_rate = 0.001F;
  float last_rate = 0.0001F;
  ai::Stakes stakes;
  /// Starts a third of the games round a wide well, which play alone is slow to discover.
  bool wells = false;
  /// Scales the garbage that the sides send each other. Above 100, a style that attacks little
  /// learns to survive an opponent that attacks more.
  int garbage_percent = 100;
  std::uint64_t seed = 1;
};

/// Averages since the last report.
struct Progress {
  std::int64_t pieces = 0;
  double solo_reward = 0; ///< A piece, in rows.
  double duel_attack = 0;
  double duel_pieces_a_top_out = 0;
  double error = 0; ///< Root mean square, in rows.
};

/// `network` has the latest weights at each of the twenty reports, and at the end.
void train(Learner& learner, ai::Network& network, const Course& course,
           const std::function<void(const Progress&)>& report);

} // namespace linefall::tuner
