// How each checked-in file of weights is made from nothing: a list of short lessons.
#pragma once

#include "ai/value/weights.hpp"
#include "tuner/training.hpp"

#include <vector>

namespace linefall::tuner {

struct Lesson {
  ai::Weights weights{}; ///< The last lesson for some weights makes their file.
  /// The earlier lesson whose result this one starts from. With none, it starts from random
  /// weights.
  std::optional<std::size_t> after;
  Course course;
};

using Recipe = std::vector<Lesson>;

Recipe standard_recipe();

} // namespace linefall::tuner
