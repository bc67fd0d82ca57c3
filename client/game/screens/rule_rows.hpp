// A row for each rule of one group: for a room's rules, and for the practice board's.
#pragma once

#include "game/screens/room_settings.hpp"
#include "wire/rule_fields.hpp"

namespace linefall::game {

/// In the order of RuleGroup.
inline constexpr std::array<std::string_view, 5> rule_group_names{"Game", "Pieces", "Speed",
                                                                  "Attack", "Garbage"};

/// `all_rules` is false for a server that knows only those of version 0.1.
void draw_rule_rows(Ui& ui, List& list, Rules& rules, RuleGroup group, Company company,
                    bool all_rules = true);

} // namespace linefall::game
