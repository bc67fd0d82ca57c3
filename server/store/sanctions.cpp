#include "store/sanctions.hpp"

#include "store/accounts.hpp"
#include "store/changes.hpp"
#include "wire/text.hpp"

namespace linefall::server::sanctions {
namespace {

std::string table_of(Kind kind) {
  return kind == Kind::ban ? "bans" : "mutes";
}

void erase(Database& database, Kind kind, const ServerBan& sanction) {
  changes::add(database, {changes::Kind::moderated});
  database.run("DELETE FROM " + table_of(kind) +
                   " WHERE address = $2 AND coalesce(player, 0) = $3"
                   " AND (name = $1 OR player IS NOT NULL)",
               {sanction.name, sanction.address, sanction.account.value_or(AccountId{})});
}

} // namespace

std::vector<ServerBan> list(Database& database, Kind kind) {
  std::vector<ServerBan> all;
  for (const ResultRow& row : database.run(
           "SELECT name, address, player, ends, reason, spares_claimed FROM " + table_of(kind))) {
    all.push_back({row.text("name"), row.text("address"), accounts::id_in(row, "player"),
                   Millis{row.whole("ends")}, row.text("reason"), row.flag("spares_claimed")});
  }
  return all;
}

void add(Database& database, Kind kind, const ServerBan& sanction) {
  erase(database, kind, sanction);
  database.run("INSERT INTO " + table_of(kind) +
                   " (name, address, player, ends, reason, spares_claimed) "
                   "VALUES ($1, $2, $3, $4, $5, $6)",
               {sanction.name, sanction.address, sanction.account, sanction.ends, sanction.reason,
                sanction.spares_claimed});
}

std::vector<ServerBan> find(Database& database, Kind kind, std::string_view name,
                            const std::string& address) {
  const auto account = accounts::owner_of(database, name);
  std::vector<ServerBan> found = list(database, kind);
  std::erase_if(found, [&](const ServerBan& each) {
    // A name that has been claimed again means its new owner.
    const bool named = account && each.account
                           ? each.account == account
                           : !each.name.empty() && case_folded(each.name) == case_folded(name);
    return !named && (address.empty() || each.address != address);
  });
  return found;
}

std::vector<ServerBan> lift(Database& database, Kind kind, std::string_view name,
                            const std::string& address) {
  std::vector<ServerBan> lifted = find(database, kind, name, address);
  for (const ServerBan& each : lifted) {
    erase(database, kind, each);
  }
  return lifted;
}

void delete_ended(Database& database, Millis date) {
  changes::add(database, {changes::Kind::moderated});
  for (const Kind kind : {Kind::ban, Kind::mute}) {
    database.run("DELETE FROM " + table_of(kind) + " WHERE ends > 0 AND ends <= $1", {date});
  }
}

std::vector<std::string> forbidden_names(Database& database) {
  std::vector<std::string> patterns;
  for (const ResultRow& row :
       database.run("SELECT pattern FROM forbidden_names ORDER BY pattern")) {
    patterns.push_back(row.text("pattern"));
  }
  return patterns;
}

bool set_forbidden(Database& database, std::string_view pattern, bool forbidden) {
  changes::add(database, {changes::Kind::moderated});
  return database
      .find(forbidden ? "INSERT INTO forbidden_names (pattern) VALUES ($1) ON CONFLICT DO NOTHING "
                        "RETURNING pattern"
                      : "DELETE FROM forbidden_names WHERE pattern = $1 RETURNING pattern",
            {case_folded(pattern)})
      .has_value();
}

} // namespace linefall::server::sanctions
