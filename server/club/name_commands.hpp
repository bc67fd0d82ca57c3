// What a moderator can do to a claimed name.
#pragma once

#include "club/command.hpp"

namespace linefall::server {

/// "rename", "delete", "recover" or "role".
ClubReply command_name(const Command& command, const pb::ModerationCommand& request);

} // namespace linefall::server
