// What the libFuzzer targets share.
#pragma once

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <string>
#include <vector>

namespace linefall::test {

/// Each target defines these two.
std::vector<std::string> seeds();
void fuzz(std::string_view input);

/// Between the frames of one input. A frame may hold any bytes but these.
inline constexpr std::string_view frame_gap = "\xFF|\xFF";

inline std::vector<std::string_view> frames_of(std::string_view input) {
  std::vector<std::string_view> frames;
  for (std::size_t gap = 0; gap != std::string_view::npos;) {
    gap = input.find(frame_gap);
    frames.push_back(input.substr(0, gap));
    input.remove_prefix(std::min(input.size(), frames.back().size() + frame_gap.size()));
  }
  return frames;
}

/// A finding that is no crash by itself.
inline void require(bool condition) {
  if (!condition) {
    std::abort();
  }
}

} // namespace linefall::test
