// The engine's whole state to and from its message.
#pragma once

#include "engine/state.hpp"
#include "wire/protocol.hpp"
#include "wire/result.hpp"

namespace linefall {

void write(const GameState& state, pb::GameState& out);

/// Refuses a state that the engine could not safely play on from.
Result<GameState> from_wire(const pb::GameState& in);

} // namespace linefall
