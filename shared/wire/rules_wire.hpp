// Rules and handicaps to and from their messages, with the range of each value.
#pragma once

#include "engine/rules.hpp"
#include "wire/protocol.hpp"
#include "wire/result.hpp"

namespace linefall {

inline constexpr int max_start_level = 20;
inline constexpr int max_starting_garbage = 16;
inline constexpr int max_attack_percent = 400;

// In milliseconds.
inline constexpr int max_lock_delay = 5000;
inline constexpr int max_clear_time = 1000;
inline constexpr int max_garbage_delay = 5000;

pb::Rules to_wire(const Rules& rules);
Result<Rules> from_wire(const pb::Rules& in);

/// The rules of one board, or what is wrong with the handicap.
Result<Rules> with_handicap(Rules rules, const pb::Handicap& handicap);

/// The mode with this name, or a sentence that lists the modes.
Result<Mode> parse_mode(std::string_view name);

} // namespace linefall
