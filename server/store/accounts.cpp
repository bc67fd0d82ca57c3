#include "store/accounts.hpp"

#include "store/changes.hpp"
#include "store/lookalikes.hpp"
#include "store/reports.hpp"
#include "store/tournaments.hpp"
#include "wire/secret.hpp"
#include "wire/text.hpp"

namespace linefall::server::accounts {
namespace {

void update_all_keys(Database& database) {
  while (lookalikes::update_keys(database)) {
  }
}

std::vector<Account> accounts_where(Database& database, const std::string& condition,
                                    Arguments arguments) {
  std::vector<Account> found;
  for (const ResultRow& row : database.run(R"sql(
    SELECT id, name, players.bot AS bot, role, fingerprint, rating, deviation, volatility, games
    FROM players LEFT JOIN ratings ON player = id WHERE )sql" +
                                               condition,
                                           arguments)) {
    found.push_back({AccountId{row.whole("id")}, row.text("name"), row.flag("bot"), rating_in(row),
                     static_cast<AccountRole>(row.whole("role")), row.text("fingerprint")});
  }
  return found;
}

std::optional<Account> first_of(const std::vector<Account>& found) {
  return found.empty() ? std::nullopt : std::optional{found.front()};
}

void tell_nodes(Database& database, AccountId account) {
  changes::add(database, {changes::Kind::account, static_cast<std::int64_t>(account)});
}

} // namespace

std::optional<AccountId> owner_of(Database& database, std::string_view name) {
  // What a stranger asks for may be bytes that PostgreSQL does not take for text.
  const auto row = database.find("SELECT id FROM players WHERE folded_name = $1",
                                 {case_folded(printable(name))});
  return row ? std::optional{AccountId{row->whole("id")}} : std::nullopt;
}

std::optional<AccountId> id_in(const ResultRow& row, std::string_view column) {
  return row.has(column) ? std::optional{AccountId{row.whole(column)}} : std::nullopt;
}

Rating rating_in(const ResultRow& row) {
  if (!row.has("rating")) {
    return {};
  }
  return {.value = row.real("rating"),
          .deviation = row.real("deviation"),
          .volatility = row.real("volatility"),
          .games = static_cast<int>(row.whole("games"))};
}

std::optional<Account> find(Database& database, const std::string& fingerprint) {
  return first_of(accounts_where(database, "fingerprint = $1", {fingerprint}));
}

std::optional<Account> with_id(Database& database, AccountId account) {
  return first_of(accounts_where(database, "id = $1", {account}));
}

std::optional<Account> claim(Database& database, Account wanted, const std::string& fingerprint,
                             Millis date) {
  update_all_keys(database);
  if (lookalikes::is_taken(database, wanted.name)) {
    return std::nullopt;
  }
  const auto row =
      database.find(R"sql(
    INSERT INTO players (name, folded_name, fingerprint, bot, since) VALUES ($1, $2, $3, $4, $5)
    ON CONFLICT DO NOTHING RETURNING id)sql",
                    {wanted.name, case_folded(wanted.name), fingerprint, wanted.bot, date});
  if (!row) {
    return std::nullopt;
  }
  update_all_keys(database);
  wanted.id = AccountId{row->whole("id")};
  wanted.fingerprint = fingerprint;
  return wanted;
}

bool rename(Database& database, AccountId account, const std::string& name) {
  changes::lock(database);
  update_all_keys(database);
  // Names from before the check may look alike, and either may still change its letter case.
  if (owner_of(database, name) != account && lookalikes::is_taken(database, name, account)) {
    return false;
  }
  const auto row =
      database.find("UPDATE players SET name = $2, folded_name = $3 WHERE id = $1 RETURNING id",
                    {account, name, case_folded(name)});
  update_all_keys(database);
  tournaments::name_changed(database, account);
  tell_nodes(database, account);
  return row.has_value();
}

bool erase(Database& database, AccountId account, const std::string& fingerprint, Millis date) {
  if (!database.find("SELECT 1 FROM players WHERE id = $1 AND fingerprint = $2",
                     {account, fingerprint})) {
    return false;
  }
  tournaments::remove_everywhere(database, account, date);
  tell_nodes(database, account);
  database.run(R"sql(
    DELETE FROM matches
    WHERE player_count = 1 AND id IN (SELECT match_id FROM entries WHERE player = $1))sql",
               {account});
  database.run("DELETE FROM players WHERE id = $1", {account});
  return true;
}

void set_role(Database& database, AccountId account, AccountRole role) {
  tell_nodes(database, account);
  database.run("UPDATE players SET role = $2 WHERE id = $1", {account, role});
  database.run("DELETE FROM recovery_codes WHERE player = $1", {account});
}

std::vector<Account> with_roles(Database& database) {
  return accounts_where(database, "role > 0 ORDER BY id", {});
}

void add_recovery_code(Database& database, AccountId account, const std::string& code,
                       Millis ends) {
  database.run(R"sql(
    INSERT INTO recovery_codes (player, fingerprint, ends) VALUES ($1, $2, $3)
    ON CONFLICT (player) DO UPDATE SET fingerprint = excluded.fingerprint, ends = excluded.ends)sql",
               {account, fingerprint_of(code), ends});
}

std::optional<Account> recover(Database& database, const std::string& code,
                               const std::string& fingerprint, Millis date) {
  changes::lock(database);
  const auto spent = database.find(
      "DELETE FROM recovery_codes WHERE fingerprint = $1 AND ends > $2 RETURNING player",
      {fingerprint_of(code), date});
  if (!spent) {
    return std::nullopt;
  }
  const AccountId id{spent->whole("player")};
  database.run("UPDATE players SET fingerprint = $2 WHERE id = $1", {id, fingerprint});
  tell_nodes(database, id);
  auto account = with_id(database, id);
  reports::log(database, {.actor = account->name, .action = "use_code", .subject = account->name},
               date);
  return account;
}

} // namespace linefall::server::accounts
