// A moderator's bans and mutes, which hold on the whole server.
#pragma once

#include "club/moderator_commands.hpp"

namespace linefall::server {

/// "ban" or "mute". A claimed name is known at any address, and a guest only by their address.
ClubReply add_sanction(const Command& command, const pb::ModerationCommand& request,
                       const std::vector<Visitor>& visitors);
/// "unban" or "unmute".
ClubReply lift_sanction(const Command& command, const pb::ModerationCommand& request);

} // namespace linefall::server
