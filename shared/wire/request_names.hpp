// The names of the requests, as an Error gives them.
#pragma once

#include "wire/protocol.hpp"

namespace linefall {

/// Of the field that is set. Empty if none is.
std::string_view name_of_request(const pb::ClientMessage& message);

} // namespace linefall
