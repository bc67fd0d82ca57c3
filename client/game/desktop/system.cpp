#include "game/desktop/system.hpp"

#include <cstdlib>

#ifndef _WIN32
#include <fcntl.h>
#include <unistd.h>
#endif

#if !defined(_WIN32) && !defined(__APPLE__)
#define LINEFALL_X11
#include <X11/Xlib.h>
#endif

namespace linefall::game {

std::optional<Problem> check_display() {
#ifdef LINEFALL_X11
  const QuietStderr quiet;
  // It stays open: a bare X server resets when its last client leaves.
  static const Display* const display = XOpenDisplay(nullptr);
  if (display == nullptr) {
    const char* name = std::getenv("DISPLAY");
    const std::string cause = name == nullptr || *name == 0
                                  ? std::string{"DISPLAY is not set"}
                                  : name + std::string{" does not answer"};
    return Problem{"there is no display (" + cause +
                   "). Start the game from a desktop, or watch in a terminal with linefall-cli"};
  }
#endif
  return std::nullopt;
}

#ifdef _WIN32

QuietStderr::QuietStderr() = default;
QuietStderr::~QuietStderr() = default;

#else

QuietStderr::QuietStderr() : saved_{dup(STDERR_FILENO)} {
  if (const int sink = open("/dev/null", O_WRONLY); sink >= 0) {
    dup2(saved_ >= 0 ? sink : STDERR_FILENO, STDERR_FILENO);
    close(sink);
  }
}

QuietStderr::~QuietStderr() {
  if (saved_ >= 0) {
    dup2(saved_, STDERR_FILENO);
    close(saved_);
  }
}

#endif

} // namespace linefall::game
