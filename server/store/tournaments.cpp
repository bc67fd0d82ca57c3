#include "store/tournaments.hpp"

#include "interfaces/player_names.hpp"
#include "store/accounts.hpp"
#include "store/changes.hpp"
#include "tournament/entries.hpp"
#include "tournament/results.hpp"
#include "tournament/standings.hpp"

namespace linefall::server::tournaments {
namespace {

using tournament::State;
using tournament::Tournament;

/// Writes only the rows that differ.
void save_entrants(Database& database, const Stored& stored) {
  std::map<AccountId, std::int64_t> old_places;
  for (const ResultRow& row : database.run(
           "SELECT player, place FROM tournament_entrants WHERE tournament = $1", {stored.id})) {
    old_places[AccountId{row.whole("player")}] = row.whole("place");
  }
  const Tournament& value = stored.value;
  const std::vector<int> places =
      value.state == State::finished ? places_of(value) : std::vector<int>(value.entrants.size());
  bool places_changed = false;
  for (std::size_t index = 0; const tournament::Entrant& entrant : value.entrants) {
    const int place = places[index++];
    const auto old = old_places.extract(entrant.account);
    if (old ? old.mapped() != place : entrant.exit != tournament::Exit::deleted) {
      // This writes nothing for an account that was deleted after the tournament had finished.
      const auto written = database.find(R"sql(
    INSERT INTO tournament_entrants (tournament, player, place) SELECT $1, id, $3 FROM players WHERE id = $2
    ON CONFLICT (tournament, player) DO UPDATE SET place = excluded.place RETURNING place)sql",
                                         {stored.id, entrant.account, place});
      places_changed = places_changed || written.has_value();
    }
  }
  if (places_changed) {
    database.run("UPDATE tournaments SET posted = 0 WHERE id = $1", {stored.id});
  }
  for (const auto& gone : old_places) {
    database.run("DELETE FROM tournament_entrants WHERE tournament = $1 AND player = $2",
                 {stored.id, gone.first});
  }
}

std::vector<Stored> unfinished_entered_by(Database& database, AccountId account) {
  std::vector<Stored> entered;
  for (const ResultRow& row :
       database.run("SELECT id FROM tournament_entrants JOIN tournaments ON id = tournament "
                    "WHERE player = $1 AND state < $2",
                    {account, State::finished})) {
    entered.push_back(load(database, row.whole("id")).value());
  }
  return entered;
}

} // namespace

Names::Names(Database& database, std::int64_t id) {
  for (const ResultRow& row :
       database.run("SELECT id, name, bot FROM tournament_entrants JOIN players ON id = player "
                    "WHERE tournament = $1",
                    {id})) {
    people_[AccountId{row.whole("id")}] = {row.text("name"), row.flag("bot")};
  }
}

const Person& Names::of(const tournament::Entrant& entrant) const {
  static const Person deleted{std::string{deleted_player_name}};
  const auto found = people_.find(entrant.account);
  return found == people_.end() ? deleted : found->second;
}

std::optional<Stored> load(Database& database, std::int64_t id) {
  const auto row = database.find(
      "SELECT revision, date, changed, organiser, file FROM tournaments WHERE id = $1", {id});
  if (!row) {
    return std::nullopt;
  }
  auto value = tournament::decode(row->text("file"));
  if (!value) {
    throw RejectedData{value.why()};
  }
  return Stored{id,
                row->whole("revision"),
                Millis{row->whole("date")},
                Millis{row->whole("changed")},
                accounts::id_in(*row, "organiser"),
                std::move(*value)};
}

std::optional<Stored> load_to_change(Database& database, std::int64_t id) {
  changes::lock(database);
  return load(database, id);
}

std::vector<std::int64_t> unfinished(Database& database) {
  std::vector<std::int64_t> ids;
  for (const ResultRow& row :
       database.run("SELECT id FROM tournaments WHERE state < $1", {State::finished})) {
    ids.push_back(row.whole("id"));
  }
  return ids;
}

std::int64_t count_unfinished(Database& database, AccountId organiser) {
  return database
      .run("SELECT count(*) AS count FROM tournaments WHERE organiser = $1 AND state < $2",
           {organiser, State::finished})
      .at(0)
      .whole("count");
}

std::vector<std::int64_t> take_unposted(Database& database, Millis since) {
  std::vector<std::int64_t> ids;
  for (const ResultRow& row : database.run("UPDATE tournaments SET posted = 1 WHERE state = $1 AND "
                                           "posted = 0 AND changed >= $2 RETURNING id",
                                           {State::finished, since})) {
    ids.push_back(row.whole("id"));
  }
  return ids;
}

std::int64_t add(Database& database, const Tournament& value, std::optional<AccountId> organiser,
                 Millis date) {
  const ResultRows added =
      database.run(R"sql(
    INSERT INTO tournaments (date, organiser, state, revision, changed, name, entrant_count, file)
    VALUES ($1, $2, $3, 1, $1, $4, 0, $5) RETURNING id)sql",
                   {date, organiser, value.state, value.spec.name(), Blob{encode(value)}});
  changes::add(database, {changes::Kind::tournament, added.at(0).whole("id")});
  return added.at(0).whole("id");
}

void save(Database& database, const Stored& stored, Millis date) {
  database.run(R"sql(
    UPDATE tournaments SET state = $2, revision = revision + 1, changed = $3,
      entrant_count = $4, file = $5
    WHERE id = $1)sql",
               {stored.id, stored.value.state, date, stored.value.entrant_count(),
                Blob{encode(stored.value)}});
  save_entrants(database, stored);
  changes::add(database, {changes::Kind::tournament, stored.id});
}

void add_round(Database& database, const TournamentRound& round, std::int64_t match, Millis date) {
  auto stored = load_to_change(database, round.tournament);
  if (stored && count_round(stored->value, round, match)) {
    database.run("INSERT INTO tournament_rounds (match_id, tournament) VALUES ($1, $2)",
                 {match, stored->id});
    save(database, *stored, date);
  }
}

void name_changed(Database& database, AccountId account) {
  changes::lock(database);
  for (const ResultRow& row : database.run(R"sql(
    UPDATE tournaments SET revision = revision + 1
    WHERE organiser = $1 OR id IN (SELECT tournament FROM tournament_entrants WHERE player = $1)
    RETURNING id, state)sql",
                                           {account})) {
    if (static_cast<State>(row.whole("state")) < State::finished) {
      changes::add(database, {changes::Kind::tournament, row.whole("id")});
    }
  }
}

void remove_everywhere(Database& database, AccountId account, Millis date) {
  name_changed(database, account);
  for (Stored& stored : unfinished_entered_by(database, account)) {
    if (!remove(stored.value, account, tournament::Exit::deleted)) {
      save(database, stored, date);
    }
  }
}

void withdraw_banned(Database& database, AccountId account, Millis ends, Millis date) {
  for (Stored& stored : unfinished_entered_by(database, account)) {
    const bool starts_later = stored.value.state == State::open && ends != Millis{} &&
                              Millis{stored.value.spec.starts_at()} >= ends;
    if (!starts_later && !remove(stored.value, account, tournament::Exit::withdrew)) {
      save(database, stored, date);
    }
  }
}

} // namespace linefall::server::tournaments
