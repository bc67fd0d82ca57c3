// The difference between two states of a room, and applying it.
#pragma once

#include "wire/protocol.hpp"

#include <optional>

namespace linefall {

/// Nothing if they are the same.
std::optional<pb::RoomChange> change_between(const pb::RoomState& before,
                                             const pb::RoomState& after);

/// `own_id` is of the client whose state it is.
pb::RoomState with_change(const pb::RoomState& before, const pb::RoomChange& change,
                          std::uint32_t own_id);

} // namespace linefall
