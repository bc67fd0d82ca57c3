#include "club/moderator_lists.hpp"

#include "store/accounts.hpp"
#include "store/bests.hpp"
#include "store/reports.hpp"
#include "store/sanctions.hpp"
#include "store/standing_rooms.hpp"
#include "wire/text.hpp"

#include <fmt/format.h>

namespace linefall::server {
namespace {

using Items = std::vector<pb::ModerationItem>;

constexpr std::size_t most_visitors_listed = 500;

pb::ModerationItem& add_item(Items& items, std::string_view kind, const std::string& subject,
                             const std::string& text = {}) {
  pb::ModerationItem& item = items.emplace_back();
  item.set_kind(std::string{kind});
  item.set_subject(subject);
  item.set_text(text);
  return item;
}

Items sanction_items(const Command& command) {
  Items items;
  for (const sanctions::Kind kind : {sanctions::Kind::ban, sanctions::Kind::mute}) {
    for (const ServerBan& each : sanctions::list(command.database, kind)) {
      if (!each.lasts_at(command.date)) {
        continue;
      }
      const auto account =
          each.account ? accounts::with_id(command.database, *each.account) : std::nullopt;
      const std::string who = account                ? account->name
                              : each.address.empty() ? each.name
                                                     : each.address;
      const std::string scope =
          !each.address.empty() && !each.name.empty() ? "The address of " + each.name + ". " : "";
      add_item(
          items, kind == sanctions::Kind::ban ? "ban" : "mute", who,
          std::string{trimmed(scope + (each.spares_claimed ? "Claimed names are spared. " : "") +
                              each.reason)})
          .set_date(each.ends.count());
    }
  }
  return items;
}

Items standing_room_items(Database& database) {
  Items items;
  for (const StandingRoom& room : standing_rooms::list(database)) {
    std::string owners;
    for (const StandingRoom::Owner& owner : room.owners) {
      owners += (owners.empty() ? "" : ", ") + owner.name + (owner.account ? "" : " (not claimed)");
    }
    add_item(items, room.source.empty() ? "standing" : "settings_file", room.name, owners);
  }
  return items;
}

/// The public leaderboards do not give the match of a record that was set in a private room.
Items record_items(const Command& command, std::string_view name) {
  Items items;
  if (const auto account = command.named(name)) {
    for (const auto& [mode, merit, match] : bests::of_player(command.database, account->id)) {
      add_item(items, "record", std::string{name_of(mode)},
               goes_by_time(rules_for(mode)) ? fmt::format("{}.{:03} s", merit / 1000, merit % 1000)
                                             : fmt::format("{} points", -merit))
          .set_match_id(match);
    }
  }
  return items;
}

Items visitor_items(const std::vector<Visitor>& visitors, std::string_view wanted) {
  Items items;
  const std::string part = case_folded(trimmed(wanted));
  for (const Visitor& each : visitors) {
    if (items.size() < most_visitors_listed &&
        case_folded(each.name).find(part) != std::string::npos) {
      add_item(items, each.claimed ? "claimed" : "guest", each.name,
               each.address + (each.room.empty() ? "" : ", in " + each.room));
    }
  }
  return items;
}

} // namespace

std::optional<Items> moderator_list(const Command& command, const pb::ModerationCommand& request,
                                    const std::vector<Visitor>& visitors) {
  const std::string& action = request.action();
  Items items;
  if (action == "reports") {
    items = reports::list_open(command.database);
  } else if (action == "log") {
    items = reports::list_log(command.database, request.id() > 0
                                                    ? request.id()
                                                    : std::numeric_limits<std::int64_t>::max());
  } else if (action == "sanctions") {
    items = sanction_items(command);
  } else if (action == "standing_rooms") {
    items = standing_room_items(command.database);
  } else if (action == "players") {
    items = visitor_items(visitors, request.subject());
  } else if (action == "records") {
    items = record_items(command, request.subject());
  } else if (action == "roles") {
    for (const Account& account : accounts::with_roles(command.database)) {
      add_item(items, role_names[index_of(account.role)], account.name);
    }
  } else if (action == "forbidden") {
    for (const std::string& pattern : sanctions::forbidden_names(command.database)) {
      add_item(items, "forbidden", pattern);
    }
  } else {
    return std::nullopt;
  }
  return items;
}

} // namespace linefall::server
