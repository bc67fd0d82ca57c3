// Rules that a player has named, and their text, which is also the end of a link:
//
//   preset=1&name=Messy&mode=league&messiness_within=50&combo_attack=0,1,2&queue=TIO
//
// 1 is the format. Only what differs from the mode is in it.
#pragma once

#include "wire/rules_wire.hpp"
#include "wire/text.hpp"

namespace linefall {

inline constexpr TextLimit preset_name_limit{translatable("preset name"), 1, 32};
inline constexpr TextLimit preset_link_limit{translatable("preset link"), 0, 4000};

struct Preset {
  std::string name;
  Rules rules;
  SharedStart start;

  bool same_rules_as(const Preset& other) const {
    return rules == other.rules && same_start(start, other.start);
  }
};

std::string text_of(const Preset& preset);

/// Takes the text, or a whole link with it after the "#".
Result<Preset> parse_preset(std::string_view text);
/// Takes a mode's name too.
Result<Preset> parse_mode_or_preset(std::string_view text);

} // namespace linefall
