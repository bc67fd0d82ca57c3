// The two things that SFML would rather abort or shout about than report.
#pragma once

#include "wire/result.hpp"

#include <optional>

namespace linefall::game {

/// Why no window can be opened, if that is so.
[[nodiscard]] std::optional<Problem> check_display();

/// While it lives, whatever is written to stderr is dropped.
class QuietStderr {
public:
  QuietStderr();
  ~QuietStderr();

  QuietStderr(const QuietStderr&) = delete;
  QuietStderr& operator=(const QuietStderr&) = delete;

private:
  int saved_ = -1;
};

} // namespace linefall::game
