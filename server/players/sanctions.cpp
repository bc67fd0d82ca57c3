#include "players/sanctions.hpp"

#include <fmt/format.h>

namespace linefall::server {
namespace {

/// `words` with how long it lasts and why, for the first sanction that `applies`.
template <typename Applies>
std::optional<Refusal> refusal_for(const std::vector<ServerBan>& sanctions,
                                   const Services& services, pb::ErrorCode code, std::string words,
                                   const Applies& applies) {
  for (const ServerBan& sanction : sanctions) {
    if (!applies(sanction) || !sanction.lasts_at(services.date())) {
      continue;
    }
    if (sanction.ends != Millis{}) {
      const auto minutes = (sanction.ends - services.date() + 1min - 1ms) / 1min;
      words += minutes >= 120 ? fmt::format(" for another {} hours", minutes / 60)
               : minutes > 1  ? fmt::format(" for another {} minutes", minutes)
                              : " for another minute";
    }
    return Refusal{code, words + (sanction.reason.empty() ? "" : ": " + sanction.reason)};
  }
  return std::nullopt;
}

bool applies_to(const Player& player, const ServerBan& sanction) {
  const bool spared = sanction.spares_claimed && player.account;
  return !player.is_operator && ((player.address == sanction.address && !spared) ||
                                 (player.account && player.account->id == sanction.account));
}

} // namespace

std::optional<Refusal> check_bans(const Services& services, const Player& player) {
  return refusal_for(services.bans, services, pb::ERROR_CODE_BANNED,
                     "the server's operator has banned you",
                     [&](const ServerBan& ban) { return applies_to(player, ban); });
}

std::optional<Refusal> check_bans(const Services& services, const std::string& address) {
  return refusal_for(services.bans, services, pb::ERROR_CODE_BANNED,
                     "the server's operator has banned your address", [&](const ServerBan& ban) {
                       return ban.address == address && !ban.spares_claimed;
                     });
}

std::optional<Refusal> check_bans(const Services& services, AccountId account) {
  return refusal_for(services.bans, services, pb::ERROR_CODE_BANNED,
                     "the server's operator has banned that name",
                     [&](const ServerBan& ban) { return ban.account == account; });
}

std::optional<Refusal> check_mutes(const Services& services, const Player& player) {
  return refusal_for(services.mutes, services, pb::ERROR_CODE_FORBIDDEN,
                     "a moderator has muted you",
                     [&](const ServerBan& mute) { return applies_to(player, mute); });
}

} // namespace linefall::server
