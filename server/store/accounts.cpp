#include "store/accounts.hpp"

#include "store/lookalikes.hpp"
#include "wire/text.hpp"

namespace linefall::server::accounts {
namespace {

void update_all_keys(Database& database) {
  while (lookalikes::update_keys(database)) {
  }
}

} // namespace

std::optional<AccountId> owner_of(Database& database, std::string_view name) {
  // What a stranger asks for may be bytes that PostgreSQL does not take for text.
  const auto row = database.find("SELECT id FROM players WHERE folded_name = $1",
                                 {case_folded(printable(name))});
  return row ? std::optional{AccountId{row->whole("id")}} : std::nullopt;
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
  const auto row = database.find(R"sql(
    SELECT id, name, players.bot AS bot, rating, deviation, volatility, games
    FROM players LEFT JOIN ratings ON player = id WHERE fingerprint = $1)sql",
                                 {fingerprint});
  if (!row) {
    return std::nullopt;
  }
  return Account{AccountId{row->whole("id")}, row->text("name"), row->flag("bot"), rating_in(*row)};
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
  return wanted;
}

bool rename(Database& database, AccountId account, const std::string& name) {
  update_all_keys(database);
  // Names from before the check may look alike, and either may still change its letter case.
  if (owner_of(database, name) != account && lookalikes::is_taken(database, name, account)) {
    return false;
  }
  const auto row =
      database.find("UPDATE players SET name = $2, folded_name = $3 WHERE id = $1 RETURNING id",
                    {account, name, case_folded(name)});
  update_all_keys(database);
  return row.has_value();
}

bool erase(Database& database, AccountId account, const std::string& fingerprint) {
  if (!database.find("SELECT 1 FROM players WHERE id = $1 AND fingerprint = $2",
                     {account, fingerprint})) {
    return false;
  }
  database.run(R"sql(
    DELETE FROM matches
    WHERE player_count = 1 AND id IN (SELECT match_id FROM entries WHERE player = $1))sql",
               {account});
  database.run("DELETE FROM players WHERE id = $1", {account});
  return true;
}

std::vector<ServerBan> bans(Database& database) {
  std::vector<ServerBan> all;
  for (const ResultRow& row : database.run("SELECT name, address, player FROM bans")) {
    all.push_back(
        {row.text("name"), row.text("address"),
         row.has("player") ? std::optional{AccountId{row.whole("player")}} : std::nullopt});
  }
  return all;
}

void add_ban(Database& database, const ServerBan& ban) {
  lift_ban(database, ban);
  database.run("INSERT INTO bans (name, address, player) VALUES ($1, $2, $3)",
               {ban.name, ban.address, ban.account});
}

void lift_ban(Database& database, const ServerBan& ban) {
  database.run("DELETE FROM bans WHERE name = $1 AND address = $2", {ban.name, ban.address});
}

} // namespace linefall::server::accounts
