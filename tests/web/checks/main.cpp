// Runs in WebAssembly: plays the pinned match and the replay on stdin, and prints how they ended.
#include "match/playback.hpp"
#include "support/pinned_match.hpp"
#include "wire/replay_file.hpp"

#include <fmt/core.h>

#include <cstdio>

// The pinned match has only classic players, which need no weights.
namespace linefall::ai {
std::string_view embedded(std::string_view /*name*/) {
  return {};
}
} // namespace linefall::ai

int main() {
  using namespace linefall;
  std::string file;
  for (int byte = 0; (byte = std::getchar()) != EOF;) {
    file += static_cast<char>(byte);
  }
  const auto replay = decode_replay(file);
  fmt::print(R"({{"hash": "{}", "pinnedHash": "{}", "replayEndsAsRecorded": {}}})",
             test::play_pinned_match().hash, test::pinned_hash,
             replay && !first_difference(*replay));
}
