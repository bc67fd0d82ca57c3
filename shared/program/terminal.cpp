#include "program/terminal.hpp"

#include "wire/text.hpp"

#include <fmt/core.h>

#include <csignal>

#ifdef _WIN32
#include <io.h>
#else
#include <sys/ioctl.h>
#include <unistd.h>
#endif

namespace linefall {
namespace {

volatile std::sig_atomic_t interrupt_seen = 0;

} // namespace

bool is_terminal(std::FILE* stream) {
#ifdef _WIN32
  return _isatty(_fileno(stream)) != 0;
#else
  return isatty(fileno(stream)) != 0;
#endif
}

void print_line(std::string_view line) {
  fmt::print("{}\n", line);
  std::fflush(stdout);
}

void complain(std::string_view program, std::string_view why) {
  fmt::print(stderr, "{}: {}\n", program, printable(why));
}

void show_progress(std::string_view status) {
  if (is_terminal(stderr)) {
    fmt::print(stderr, "\r\x1b[K{}", status);
  }
}

TerminalSize terminal_size() {
#ifndef _WIN32
  winsize size{};
  if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 && size.ws_row > 0) {
    return {.columns = size.ws_col, .rows = size.ws_row};
  }
#endif
  return {};
}

void FullScreen::show(const std::vector<std::string>& lines) {
  std::string codes;
  if (!shown_) {
    codes = "\x1b[?1049h\x1b[?25l"; // The other screen, with no cursor.
  }
  if (const TerminalSize size = terminal_size(); std::exchange(size_, size) != size || !shown_) {
    codes += "\x1b[2J";
    shown_.emplace();
  }
  for (std::size_t row = 0; row < std::max(lines.size(), shown_->size()); ++row) {
    const std::string_view line = row < lines.size() ? lines[row] : std::string_view{};
    if (row >= shown_->size() || line != (*shown_)[row]) {
      codes += fmt::format("\x1b[{};1H\x1b[2K{}", row + 1, line);
    }
  }
  shown_ = lines;
  fmt::print("{}", codes);
  std::fflush(stdout);
}

void FullScreen::close() {
  if (std::exchange(shown_, std::nullopt)) {
    std::fputs("\x1b[?25h\x1b[?1049l", stdout);
    std::fflush(stdout);
  }
}

void catch_interrupts() {
  for (const int signal : {SIGINT, SIGTERM}) {
    std::signal(signal, [](int) { interrupt_seen = 1; });
  }
}

bool interrupted() {
  return interrupt_seen != 0;
}

} // namespace linefall
