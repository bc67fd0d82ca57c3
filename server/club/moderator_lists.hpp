// The lists that only moderators see.
#pragma once

#include "club/moderator_commands.hpp"

namespace linefall::server {

/// Nothing if the action is not the name of a list.
std::optional<std::vector<pb::ModerationItem>> moderator_list(const Command& command,
                                                              const pb::ModerationCommand& request,
                                                              const std::vector<Visitor>& visitors);

} // namespace linefall::server
