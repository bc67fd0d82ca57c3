// What a predicting seat and its server exchange, to and from its messages.
#pragma once

#include "match/timeline.hpp"
#include "wire/protocol.hpp"
#include "wire/result.hpp"

namespace linefall {

/// The action with this name, or a sentence that lists the actions.
Result<Action> parse_action(std::string_view name);

void write(const Batch& batch, pb::Inputs& out);
void write(const Delivery& delivery, pb::Delivery& out);
void write(const Sync& sync, pb::Sync& out);

/// Refuses a batch whose times are out of order.
Result<Batch> from_wire(const pb::Inputs& in);
Result<Delivery> from_wire(const pb::Delivery& in);
Result<Sync> from_wire(const pb::Sync& in);

} // namespace linefall
