// What viewers get, to and from its messages: snapshots, and the events worth showing from afar.
#pragma once

#include "engine/view.hpp"
#include "wire/protocol.hpp"
#include "wire/result.hpp"

namespace linefall {

/// Leaves out the bottom rows that `view` shares with `known`, which the viewer already has.
void write(const BoardView& view, const Stack& known, pb::Snapshot& out);

/// `known` is the stack of this board's previous snapshot.
Result<BoardView> from_wire(const pb::Snapshot& in, const Stack& known);

/// Moves, turns and the like are not sent: the snapshots show them.
bool is_for_viewers(const Event& event);

/// `event` must be one for viewers.
void write(const Event& event, pb::BoardEvent& out);

/// Nothing for a kind of event that this version does not know, or that makes no sense.
std::optional<Event> from_wire(const pb::BoardEvent& in);

} // namespace linefall
