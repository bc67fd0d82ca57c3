// Rules, starting boards and handicaps to and from their messages.
#pragma once

#include "engine/rules.hpp"
#include "match/starting_board.hpp"
#include "wire/result.hpp"
#include "wire/rule_fields.hpp"

namespace linefall {

inline constexpr int max_start_level = 20;
inline constexpr int max_starting_garbage = 16;
inline constexpr int max_attack_percent = 400;

pb::Rules to_wire(const Rules& rules);
Result<Rules> from_wire(const pb::Rules& in);

/// Sets one value, if it is in range. The rules as a whole may then fail check_rules().
[[nodiscard]] std::optional<Problem> set_rule(Rules& rules, const RuleField& field,
                                              std::span<const int> numbers);

/// What is wrong with values that are each in range.
[[nodiscard]] std::optional<Problem> check_rules(const Rules& rules);

/// Version 0.1 reads these rules as they are meant.
bool known_to_first_release(const Rules& rules);

/// With only the fields that version 0.1 has.
pb::Rules first_release_part(const pb::Rules& in);

pb::StartingBoard to_wire(const StartingBoard& start);

/// Null if it is all empty.
Result<SharedStart> from_wire(const pb::StartingBoard& in);

/// The rules of one board, or what is wrong with the handicap.
Result<Rules> with_handicap(Rules rules, const pb::Handicap& handicap);

/// The mode with this name, or a sentence that lists the modes.
Result<Mode> parse_mode(std::string_view name);

} // namespace linefall
