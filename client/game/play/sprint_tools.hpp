// What a sprinter is told during a run: finesse, splits, and the lead over their best.
#pragma once

#include "coach/finesse.hpp"
#include "game/play/scene.hpp"
#include "game/settings/records.hpp"

namespace linefall::game {

/// A race to a number of lines.
constexpr bool is_sprint(const Rules& rules) {
  return goes_by_time(rules) && rules.line_goal;
}

/// When a course reached that many lines. Between two samples, it is taken to rise evenly.
std::optional<Millis> time_to_reach(const Course& course, std::int64_t lines);

/// Such as "−0.42" for a run that is ahead.
std::string lead_text(Millis behind);

struct Split {
  int lines = 0;
  Millis time{};
  std::optional<Millis> behind; ///< The best run; negative for ahead of it.
};

class SprintTools {
public:
  static constexpr int lines_of_a_split = 10;

  /// `best` is empty if there is no run to compare with.
  SprintTools(const Rules& rules, Course best) : rules_{rules}, best_{std::move(best)} {}

  void press(Action action, const Game& game) { finesse_.press(action, game); }
  void notice(const Event& event, Millis now);

  const coach::FinesseCounter& finesse() const { return finesse_; }
  int pieces() const { return pieces_; }
  double keys_a_piece() const;
  /// The better keys for the latest fault.
  const std::string& better_keys() const { return better_keys_; }
  /// A sample at each clear.
  const Course& course() const { return course_; }
  const std::vector<Split>& splits() const { return splits_; }

  /// Sets the figures and the notes.
  void add_to(Scene& scene, bool show_finesse, Millis now) const;

private:
  std::optional<Millis> behind(std::int64_t lines) const;

  Rules rules_;
  Course best_;
  coach::FinesseCounter finesse_;
  int pieces_ = 0;
  int keys_at_lock_ = 0;
  Course course_{Sample{}};
  std::vector<Split> splits_;
  std::string better_keys_;
  Span fault_shown_;
  Span split_shown_;
};

} // namespace linefall::game
