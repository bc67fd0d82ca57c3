// A program's dealings with its terminal: lines of output, complaints, progress and Ctrl-C.
#pragma once

#include "wire/result.hpp"

#include <cstdio>
#include <optional>
#include <string_view>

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

/// From now on SIGINT and SIGTERM only set interrupted(), so that the program can say goodbye.
void catch_interrupts();
bool interrupted();

} // namespace linefall
