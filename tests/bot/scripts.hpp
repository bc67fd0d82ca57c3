// Bots of a few lines of shell, and a way to tell that their processes have gone.
#pragma once

#include <fmt/core.h>

#include <fstream>
#include <string>

namespace linefall::bot {

/// Greets, agrees to the rules, and runs `on_suggest` each time that it is asked for a move.
inline std::string scripted_bot(const std::string& on_suggest) {
  return R"(echo '{"type":"info","name":"script"}'; while read -r line; do case $line in )"
         R"(*'"rules"'*) echo '{"type":"ready"}';; *'"quit"'*) exit;; *'"suggest"'*) )" +
         on_suggest + ";; esac; done";
}

inline std::string move_text(char piece, std::string_view facing, int x, int y,
                             std::string_view spin = "none") {
  return fmt::format(
      R"({{"location":{{"type":"{}","orientation":"{}","x":{},"y":{}}},"spin":"{}"}})", piece,
      facing, x, y, spin);
}

inline std::string suggesting(const std::string& moves) {
  return R"(echo '{"type":"suggestion","moves":[)" + moves + "]}'";
}

/// A zombie has ended too; it only waits for init.
inline bool has_ended(int process) {
  std::string stat;
  std::getline(std::ifstream{fmt::format("/proc/{}/stat", process)}, stat);
  return stat.empty() || stat.find(") Z") != std::string::npos;
}

} // namespace linefall::bot
