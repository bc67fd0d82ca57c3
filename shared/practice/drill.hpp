// A drill, and the judging of one attempt at it.
#pragma once

#include "coach/plan.hpp"
#include "practice/hand.hpp"

namespace linefall::practice {

struct Drill {
  enum class Goal : std::uint8_t { shape, all_clear, dig };

  static constexpr int most_pieces = 100;
  /// The search for an all clear grows too fast beyond this.
  static constexpr int most_all_clear_pieces = 7;

  std::string name;
  std::string group;
  std::string text; ///< What to do, and what it is good for.
  Rules rules;
  Goal goal = Goal::shape;
  Stack stack;
  std::vector<coach::Outline> outlines; ///< Of a shape.
  int spin_lines = 0;                   ///< A shape needs a spin that clears this many on the way.
  int pieces = 0;                       ///< The most that an all clear or a dig may take.
  Hand hand;                            ///< Dealt first. Bags follow it.
};

/// Reads the stack and the outlines from rows of text, the top first. `#` is a block, `.` is empty,
/// and a piece's letter marks its outline. A second piece of one kind has the letter in lower case.
[[nodiscard]] std::optional<Problem> set_picture(Drill& drill,
                                                 std::span<const std::string_view> rows);

/// What is wrong with a drill whose values are each in range.
[[nodiscard]] std::optional<Problem> check_drill(const Drill& drill);

/// What a mirrored drill's name ends in.
inline constexpr std::string_view mirrored_suffix = ", mirrored";

Drill mirrored(Drill drill);

class Attempt {
public:
  enum class Verdict : std::uint8_t { open, done, off_outline, no_spin, too_high, out_of_pieces };

  /// `grid` is the drill's, with any garbage that was dealt under it.
  Attempt(const Drill& drill, const Grid& grid);

  void lock(const ai::Move& move);

  Verdict verdict() const { return verdict_; }
  const Grid& grid() const { return grid_; }
  /// Those that are still to be filled, where they now are.
  const std::vector<coach::Outline>& outlines() const { return outlines_; }
  int pieces_left() const { return pieces_left_; }
  /// From the floor: those that an all clear has to fill, or that a dig has to clear.
  int rows_left() const { return rows_left_; }

private:
  Verdict judge() const;

  Drill::Goal goal_;
  Grid grid_;
  std::vector<coach::Outline> outlines_;
  int spin_lines_;
  int pieces_left_;
  int rows_left_ = 0;
  Verdict verdict_ = Verdict::open;
};

/// Why an attempt failed, as a sentence. Empty if it has not.
std::string_view text_of(Attempt::Verdict verdict);

} // namespace linefall::practice
