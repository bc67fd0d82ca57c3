// A row for each rule of one group: for a room's rules, and for the practice board's.
#pragma once

#include "game/screens/room_settings.hpp"
#include "wire/rule_fields.hpp"

namespace linefall::game {

/// A tab for each group, cut off the top of `body`.
RuleGroup choose_rule_group(Ui& ui, Rect& body, int& tab);

/// `all_rules` is false for a server that knows only those of version 0.1.
void draw_rule_rows(Ui& ui, List& list, Rules& rules, RuleGroup group, Company company,
                    bool all_rules = true);

} // namespace linefall::game
