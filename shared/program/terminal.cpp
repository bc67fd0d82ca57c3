#include "program/terminal.hpp"

#include "wire/text.hpp"

#include <fmt/core.h>

#include <csignal>

#ifdef _WIN32
#include <io.h>
#else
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

void catch_interrupts() {
  for (const int signal : {SIGINT, SIGTERM}) {
    std::signal(signal, [](int) { interrupt_seen = 1; });
  }
}

bool interrupted() {
  return interrupt_seen != 0;
}

} // namespace linefall
