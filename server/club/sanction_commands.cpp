#include "club/sanction_commands.hpp"

#include "net/client_address.hpp"
#include "store/accounts.hpp"
#include "store/sanctions.hpp"
#include "store/tournaments.hpp"
#include "wire/text.hpp"

#include <fmt/format.h>

namespace linefall::server {
namespace {

constexpr int most_sanction_minutes = 10 * 366 * 24 * 60;

sanctions::Kind kind_of(const pb::ModerationCommand& request) {
  return request.action().ends_with("ban") ? sanctions::Kind::ban : sanctions::Kind::mute;
}

std::variant<ServerBan, Refusal> target_of(const Command& command, std::string_view who,
                                           const std::vector<Visitor>& visitors) {
  if (std::string address = address_named(who); !address.empty()) {
    return ServerBan{.address = std::move(address)};
  }
  if (const auto account = command.named(who)) {
    return ServerBan{.name = account->name, .account = account->id};
  }
  std::optional<ServerBan> guest;
  for (const Visitor& each : visitors) {
    if (case_folded(each.name) != case_folded(who)) {
      continue;
    }
    if (guest && guest->address != each.address) {
      return invalid(sentence("several_guests", quotable(who)));
    }
    guest = {.name = each.name, .address = each.address};
  }
  if (!guest) {
    return invalid(sentence("no_such_subject", quotable(who)));
  }
  return *guest;
}

bool is_moderator(const std::optional<Account>& account) {
  return account && account->role == AccountRole::moderator;
}

bool is_on_a_moderator(const Command& command, const ServerBan& sanction) {
  return sanction.account && is_moderator(accounts::with_id(command.database, *sanction.account));
}

bool has_a_moderator(const Command& command, const std::string& address,
                     const std::vector<Visitor>& visitors) {
  return std::ranges::any_of(accounts::with_roles(command.database), [&](const Account& account) {
    return is_moderator(account) && std::ranges::any_of(visitors, [&](const Visitor& each) {
             return each.claimed && each.name == account.name && each.address == address;
           });
  });
}

pb::ClubAnswer whom_it_would_hit(const ServerBan& sanction, const std::vector<Visitor>& visitors) {
  int guests = 0;
  int claimed = 0;
  for (const Visitor& each : visitors) {
    (each.claimed ? claimed : guests) += each.address == sanction.address ? 1 : 0;
  }
  pb::ClubAnswer answer =
      answer_done(sentence("address_in_use", sanction.address, guests, claimed));
  answer.set_unconfirmed(true);
  answer.set_guests_hit(guests);
  answer.set_claimed_hit(claimed);
  return answer;
}

std::string words_for(const ServerBan& sanction) {
  if (sanction.address.empty()) {
    return sanction.name;
  }
  return (sanction.spares_claimed ? "guests at " : "everyone at ") + sanction.address;
}

/// Its code is one of twelve, from "ban_on_name" to "timed_mute_on_address".
Sentence confirmation_of(const ServerBan& sanction, const pb::ModerationCommand& request) {
  const std::string_view at_address = sanction.spares_claimed ? "guests" : "address";
  SentenceParts parts{
      fmt::format("{}_on_{}", request.action(), sanction.address.empty() ? "name" : at_address),
      {sanction.address.empty() ? sanction.name : sanction.address}};
  if (request.minutes() > 0) {
    parts.code.insert(0, "timed_");
    parts.values.push_back(std::to_string(request.minutes()));
  }
  return sentence_of(std::move(parts));
}

} // namespace

ClubReply add_sanction(const Command& command, const pb::ModerationCommand& request,
                       const std::vector<Visitor>& visitors) {
  if (request.minutes() < 0 || request.minutes() > most_sanction_minutes) {
    return invalid(
        sentence("out_of_range", "minutes", request.minutes(), 0, most_sanction_minutes));
  }
  auto target = target_of(command, trimmed(request.subject()), visitors);
  auto* sanction = std::get_if<ServerBan>(&target);
  if (sanction == nullptr) {
    return std::get<Refusal>(target);
  }
  if (!command.by_operator && is_on_a_moderator(command, *sanction)) {
    return forbidden(sentence("operator_only_moderators"));
  }
  if (!sanction->address.empty() && !request.confirmed()) {
    return whom_it_would_hit(*sanction, visitors);
  }
  if (!command.by_operator && !request.spare_claimed() &&
      has_a_moderator(command, sanction->address, visitors)) {
    return forbidden(sentence("moderator_at_address"));
  }
  sanction->ends = request.minutes() > 0 ? command.date + request.minutes() * 1min : Millis{};
  sanction->reason = trimmed(request.text());
  sanction->spares_claimed = request.spare_claimed() && !sanction->address.empty();
  sanctions::delete_ended(command.database, command.date);
  sanctions::add(command.database, kind_of(request), *sanction);
  if (kind_of(request) == sanctions::Kind::ban && sanction->account) {
    tournaments::withdraw_banned(command.database, *sanction->account, sanction->ends,
                                 command.date);
  }
  const std::string length =
      request.minutes() > 0
          ? fmt::format("for {} minute{}", request.minutes(), request.minutes() == 1 ? "" : "s")
          : "until it is lifted";
  command.log(request.action(), words_for(*sanction),
              length + (sanction->reason.empty() ? "" : ": " + sanction->reason));
  return answer_done(confirmation_of(*sanction, request));
}

ClubReply lift_sanction(const Command& command, const pb::ModerationCommand& request) {
  const std::string who{trimmed(request.subject())};
  const bool is_ban = kind_of(request) == sanctions::Kind::ban;
  for (const ServerBan& each :
       sanctions::find(command.database, kind_of(request), who, address_named(who))) {
    if (!command.by_operator && is_on_a_moderator(command, each)) {
      return forbidden(sentence("operator_only_moderators"));
    }
  }
  if (sanctions::lift(command.database, kind_of(request), who, address_named(who)).empty()) {
    return invalid(is_ban ? sentence("no_such_ban", quotable(who))
                          : sentence("no_such_mute", quotable(who)));
  }
  command.log(request.action(), who);
  return answer_done(is_ban ? sentence("ban_lifted", who) : sentence("mute_lifted", who));
}

} // namespace linefall::server
