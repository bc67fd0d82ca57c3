// Drills as TOML, a table for each. docs/practice.md describes the keys.
#pragma once

#include "game/settings/document.hpp"
#include "practice/drill.hpp"

namespace linefall::game {

inline constexpr std::size_t most_drills = 200;
inline constexpr int drills_version = 1;

struct WrittenDrill {
  practice::Drill drill;
  bool mirror = false; ///< Its mirror image is a drill too.
  int first_line = 0;  ///< Of its values.
  int last_line = 0;
};

struct ReadDrills {
  std::vector<WrittenDrill> drills;
  std::vector<Mistake> mistakes; ///< Each costs the drill that it is in.
};

ReadDrills read_drills(std::string_view text);

/// The table for one drill.
std::string drill_text(const WrittenDrill& written, std::string_view table);

/// A shape drill whose blocks are the stack's grey cells, and whose outlines are the others.
Result<practice::Drill> drill_of(const Stack& stack, std::string name, const Rules& rules);

} // namespace linefall::game
