// The moments of a board that a review's timeline points out.
#pragma once

#include "coach/review.hpp"

namespace linefall::coach {

struct Mark {
  enum class Kind : std::uint8_t { spike_sent, spike_taken, hole, missed_spin, turning_point };

  Kind kind = Kind::hole;
  std::size_t piece = 0;
  int rows = 0; ///< Of a spike.

  friend bool operator==(const Mark&, const Mark&) = default;
};

/// In the order of their pieces. The turning point comes when the review is done.
std::vector<Mark> marks_of(const Review& review);

/// Such as "Spike of 9 rows sent".
std::string text_of(const Mark& mark);

} // namespace linefall::coach
