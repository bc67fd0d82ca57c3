// Whom the server's bans and mutes apply to, and what those people are told.
#pragma once

#include "players/player.hpp"

namespace linefall::server {

/// The refusal that a ban gives this player, if one applies.
std::optional<Refusal> check_bans(const Services& services, const Player& player);
/// The same before they have said who they are, so a ban that spares claimed names does not apply.
std::optional<Refusal> check_bans(const Services& services, const std::string& address);
std::optional<Refusal> check_bans(const Services& services, AccountId account);

std::optional<Refusal> check_mutes(const Services& services, const Player& player);

} // namespace linefall::server
