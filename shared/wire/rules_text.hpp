// Rules in words, and a rule's value as people type it.
#pragma once

#include "wire/rules_wire.hpp"

#include <string>
#include <vector>

namespace linefall {

/// Such as "500 ms", "off" or "0, 1, 2, 4".
std::string value_text(const RuleField& field, const RuleValue& value);

/// A phrase for each value of `rules` that is not as in `before`, such as "previews 3".
std::vector<std::string> differences(const Rules& before, const Rules& rules);

/// The same, against the rules' own mode, and with the starting board.
std::vector<std::string> differences_from_mode(const Rules& rules, const SharedStart& start = {});

/// One of those phrases, which are English wherever they were made, in the player's language.
std::string translated_difference(std::string_view phrase);

/// Whole numbers between commas or spaces. `name` is for the problem.
Result<std::vector<int>> parse_numbers(std::string_view name, std::string_view text);

/// A starting board as it is typed, in any letter case. Its rows have a slash between them.
struct StartText {
  std::string rows;
  std::string queue;
  std::string hold;
};

StartText text_of(const SharedStart& start);
Result<SharedStart> parse_start(const StartText& text);

} // namespace linefall
