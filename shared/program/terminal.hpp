// A program's dealings with its terminal: lines of output, complaints, progress and Ctrl-C.
#pragma once

#include "wire/result.hpp"

#include <cstdio>
#include <optional>
#include <string_view>
#include <vector>

namespace linefall {

/// Nothing on success.
using Outcome = std::optional<Problem>;

bool is_terminal(std::FILE* stream);

/// Writes a line to stdout and flushes it, so that a pipe sees it at once.
void print_line(std::string_view line);

/// Writes "program: why" to stderr as one printable line.
void complain(std::string_view program, std::string_view why);

/// Overwrites a status line on stderr, if that is a terminal. An empty one erases it.
void show_progress(std::string_view status);

struct TerminalSize {
  int columns = 80;
  int rows = 24;

  friend bool operator==(const TerminalSize&, const TerminalSize&) = default;
};

TerminalSize terminal_size();

/// The whole terminal as a picture. What was on it comes back at the end.
class FullScreen {
public:
  FullScreen() = default;
  FullScreen(const FullScreen&) = delete;
  FullScreen& operator=(const FullScreen&) = delete;
  ~FullScreen() { close(); }

  /// Writes only the lines that have changed.
  void show(const std::vector<std::string>& lines);
  void close();

private:
  std::optional<std::vector<std::string>> shown_;
  TerminalSize size_;
};

/// From now on SIGINT and SIGTERM only set interrupted(), so that the program can say goodbye.
void catch_interrupts();
bool interrupted();

} // namespace linefall
