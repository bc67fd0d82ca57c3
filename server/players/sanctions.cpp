#include "players/sanctions.hpp"

namespace linefall::server {
namespace {

/// The sentence, with how long it lasts and why, for the first sanction that `applies`.
template <typename Applies>
std::optional<Refusal> refusal_for(const std::vector<ServerBan>& sanctions,
                                   const Services& services, pb::ErrorCode code,
                                   SentenceCode<2> words, const Applies& applies) {
  for (const ServerBan& sanction : sanctions) {
    if (!applies(sanction) || !sanction.lasts_at(services.date())) {
      continue;
    }
    const auto minutes =
        sanction.ends == Millis{}
            ? 0
            : std::max<std::int64_t>(1, (sanction.ends - services.date() + 1min - 1ms) / 1min);
    return Refusal{code, sentence(words, minutes, sanction.reason)};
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
  return refusal_for(services.bans, services, pb::ERROR_CODE_BANNED, "banned_from_server",
                     [&](const ServerBan& ban) { return applies_to(player, ban); });
}

std::optional<Refusal> check_bans(const Services& services, const std::string& address) {
  return refusal_for(
      services.bans, services, pb::ERROR_CODE_BANNED, "address_banned",
      [&](const ServerBan& ban) { return ban.address == address && !ban.spares_claimed; });
}

std::optional<Refusal> check_bans(const Services& services, AccountId account) {
  return refusal_for(services.bans, services, pb::ERROR_CODE_BANNED, "name_banned",
                     [&](const ServerBan& ban) { return ban.account == account; });
}

std::optional<Refusal> check_mutes(const Services& services, const Player& player) {
  return refusal_for(services.mutes, services, pb::ERROR_CODE_FORBIDDEN, "muted_by_moderator",
                     [&](const ServerBan& mute) { return applies_to(player, mute); });
}

} // namespace linefall::server
