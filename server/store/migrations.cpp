#include "store/migrations.hpp"

#include <fmt/format.h>

#include <array>

namespace linefall::server {
namespace {

// A step that locks both `matches` and `players` takes them in that order, as saving a result does.
constexpr std::array migrations{Migration{2, R"sql(
-- `winner` is a side, and null until the series is over. `revision` rises with each change.
CREATE TABLE series (
  id {serial},
  token TEXT NOT NULL UNIQUE, date BIGINT NOT NULL, room TEXT NOT NULL, folded_room TEXT NOT NULL,
  listed INTEGER NOT NULL, first_to INTEGER NOT NULL, score_set INTEGER NOT NULL, winner INTEGER,
  revision INTEGER NOT NULL);
CREATE INDEX listed_series ON series (id) WHERE listed = 1;
CREATE INDEX listed_series_by_room ON series (folded_room, id) WHERE listed = 1;

-- `winner` is a side, and null for a tie.
CREATE TABLE series_rounds (
  match_id {key} REFERENCES matches ON DELETE CASCADE,
  series BIGINT NOT NULL REFERENCES series ON DELETE CASCADE, winner INTEGER);
CREATE INDEX rounds_by_series ON series_rounds (series, match_id);

-- One player of one side, with that side's team and wins. The name is kept as in `entries`.
CREATE TABLE series_members (
  series BIGINT NOT NULL REFERENCES series ON DELETE CASCADE, side INTEGER NOT NULL,
  member INTEGER NOT NULL, team INTEGER NOT NULL, wins INTEGER NOT NULL,
  player BIGINT REFERENCES players ON DELETE SET NULL, guest TEXT,
  PRIMARY KEY (series, side, member)) {clustered};
CREATE INDEX series_by_player ON series_members (player) WHERE player IS NOT NULL;
)sql"},
                                Migration{3, R"sql(
-- Names that look alike share a key. The keys are those of `keyed_name`, which differs from `name`
-- until they have been worked out: after this step, and after an older node has claimed or renamed.
ALTER TABLE players ADD COLUMN keyed_name TEXT NOT NULL DEFAULT '';
ALTER TABLE players ADD COLUMN typed_key TEXT NOT NULL DEFAULT '';
ALTER TABLE players ADD COLUMN folded_key TEXT NOT NULL DEFAULT '';
CREATE INDEX players_to_key ON players (id) WHERE keyed_name <> name;
CREATE INDEX players_by_typed_key ON players (typed_key);
CREATE INDEX players_by_folded_key ON players (folded_key);
)sql"},
                                Migration{4, R"sql(
-- Results that the other tables refused. `details` is JSON, and `file` a replay or empty.
CREATE TABLE set_aside (
  token TEXT PRIMARY KEY, date BIGINT NOT NULL, why TEXT NOT NULL, details TEXT NOT NULL,
  file {bytes} NOT NULL);
)sql"},
                                Migration{5, R"sql(
-- Why a solo game or a quick match did not count. Empty if it did, or was stored before this step.
ALTER TABLE matches ADD COLUMN unranked_because TEXT NOT NULL DEFAULT '';
CREATE INDEX listed_matches_by_room ON matches (lower(room), id) WHERE listed = 1;
)sql"},
                                Migration{6, R"sql(
-- 'outlast', 'fastest' or 'score'. Empty where an older server stored it, and the mode tells.
ALTER TABLE matches ADD COLUMN objective TEXT NOT NULL DEFAULT '';

ALTER TABLE series ADD COLUMN win_by INTEGER NOT NULL DEFAULT 1;
ALTER TABLE series ADD COLUMN ranked_set INTEGER NOT NULL DEFAULT 0;

-- Provisional ratings come after the others.
CREATE INDEX settled_ladder ON ratings (bot, (deviation > 110), rating DESC, player);

-- How many more rated wins one name has lately had over another than the other way round.
CREATE TABLE recent_wins (
  winner BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
  loser BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
  wins INTEGER NOT NULL, date BIGINT NOT NULL, PRIMARY KEY (winner, loser)) {clustered};
CREATE INDEX recent_losses ON recent_wins (loser);
)sql",
                                          R"sql(
ALTER TABLE nodes ADD COLUMN players INTEGER NOT NULL DEFAULT 0;
-- The latest schema version that the node knows.
ALTER TABLE nodes ADD COLUMN version INTEGER NOT NULL DEFAULT 1;
ALTER TABLE queue ADD COLUMN wants_set INTEGER NOT NULL DEFAULT 0;

-- With an account, a node of 0.1 deletes all of its matches but those of `versus`.
CREATE FUNCTION keep_row() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RETURN NULL; END';
CREATE TRIGGER keep_shared_matches BEFORE DELETE ON matches
  FOR EACH ROW WHEN (OLD.player_count > 1) EXECUTE FUNCTION keep_row();
)sql"},
                                Migration{7, R"sql(
ALTER TABLE matches ADD COLUMN struck INTEGER NOT NULL DEFAULT 0;
CREATE INDEX rated_matches_by_date ON matches (date) WHERE rated = 1;
-- `role` is an AccountRole.
ALTER TABLE players ADD COLUMN role INTEGER NOT NULL DEFAULT 0;
CREATE INDEX players_with_roles ON players (id) WHERE role > 0;
ALTER TABLE entries ADD COLUMN deviation_change DOUBLE PRECISION NOT NULL DEFAULT 0;

-- Every solo game that counts, of which `bests` has each player's best. Of those before this step
-- only the bests are known. One is hidden while it is struck, or held for a moderator.
CREATE TABLE counted (
  match_id {key} REFERENCES matches ON DELETE CASCADE,
  player BIGINT NOT NULL REFERENCES players ON DELETE CASCADE, mode TEXT NOT NULL,
  bot INTEGER NOT NULL, merit BIGINT NOT NULL, date BIGINT NOT NULL, hidden INTEGER NOT NULL);
INSERT INTO counted SELECT match_id, player, bests.mode, bot, merit, date, 0
  FROM bests JOIN matches ON id = match_id;
CREATE INDEX counted_by_player ON counted (player, mode, merit, match_id);
CREATE INDEX counted_by_date ON counted (mode, bot, date, player, merit, match_id) WHERE hidden = 0;

-- What every node must hear of, in the order of the commits. See changes.hpp.
CREATE TABLE changes (id {serial}, kind INTEGER NOT NULL, subject BIGINT NOT NULL, text TEXT NOT NULL);

-- `file` is a StoredTournament. The columns before it repeat what lists need of it, and `state` is
-- a tournament::State. `posted` is whether the webhook has been told of its end.
CREATE TABLE tournaments (
  id {serial},
  date BIGINT NOT NULL, organiser BIGINT REFERENCES players ON DELETE SET NULL,
  state INTEGER NOT NULL, revision BIGINT NOT NULL, changed BIGINT NOT NULL,
  posted INTEGER NOT NULL DEFAULT 0, name TEXT NOT NULL, entrant_count INTEGER NOT NULL,
  file {bytes} NOT NULL);
CREATE INDEX tournaments_by_state ON tournaments (state, id);
CREATE INDEX tournaments_by_organiser ON tournaments (organiser);
-- `place` is 0 until the tournament has finished.
CREATE TABLE tournament_entrants (
  tournament BIGINT NOT NULL REFERENCES tournaments ON DELETE CASCADE,
  player BIGINT NOT NULL REFERENCES players ON DELETE CASCADE, place INTEGER NOT NULL,
  PRIMARY KEY (tournament, player)) {clustered};
CREATE INDEX tournaments_by_player ON tournament_entrants (player, tournament);
CREATE TABLE tournament_rounds (
  match_id {key} REFERENCES matches ON DELETE CASCADE,
  tournament BIGINT NOT NULL REFERENCES tournaments ON DELETE CASCADE);

-- `file` is a RoomSettings. `source` is the room's entry in the settings file, or empty. `edition`
-- rises when that entry or a moderator changes the room, but not when its host does.
CREATE TABLE standing_rooms (
  folded_name TEXT PRIMARY KEY, name TEXT NOT NULL, source TEXT NOT NULL, edition INTEGER NOT NULL,
  file {bytes} NOT NULL);
-- `named` is what the owner was called when they were made one.
CREATE TABLE room_owners (
  room TEXT NOT NULL REFERENCES standing_rooms ON DELETE CASCADE, named TEXT NOT NULL,
  player BIGINT REFERENCES players ON DELETE SET NULL, PRIMARY KEY (room, named));

-- `ends` is 0 for never.
ALTER TABLE bans ADD COLUMN ends BIGINT NOT NULL DEFAULT 0;
ALTER TABLE bans ADD COLUMN reason TEXT NOT NULL DEFAULT '';
ALTER TABLE bans ADD COLUMN spares_claimed INTEGER NOT NULL DEFAULT 0;
CREATE TABLE mutes (
  name TEXT NOT NULL, address TEXT NOT NULL, player BIGINT, ends BIGINT NOT NULL,
  reason TEXT NOT NULL, spares_claimed INTEGER NOT NULL);
CREATE TABLE forbidden_names (pattern TEXT PRIMARY KEY);
CREATE TABLE recovery_codes (
  player {key} REFERENCES players ON DELETE CASCADE, fingerprint TEXT NOT NULL UNIQUE,
  ends BIGINT NOT NULL);

-- `kind` is 'name', 'chat', 'replay' or 'pace'. Names are as they were at the time.
CREATE TABLE reports (
  id {serial},
  date BIGINT NOT NULL, kind TEXT NOT NULL, subject TEXT NOT NULL, reporter TEXT NOT NULL,
  text TEXT NOT NULL, match_id BIGINT REFERENCES matches ON DELETE SET NULL,
  closed INTEGER NOT NULL DEFAULT 0);
CREATE INDEX open_reports ON reports (id) WHERE closed = 0;
CREATE INDEX reports_by_match ON reports (match_id) WHERE match_id IS NOT NULL;
CREATE TABLE moderation_log (
  id {serial},
  date BIGINT NOT NULL, actor TEXT NOT NULL, action TEXT NOT NULL, subject TEXT NOT NULL,
  text TEXT NOT NULL, match_id BIGINT NOT NULL);
)sql"}};

} // namespace

std::span<const Migration> all_migrations() {
  return migrations;
}

int schema_version(Database& database) {
  const auto row = database.find("SELECT value FROM facts WHERE name = 'schema'");
  return row ? std::stoi(row->text("value")) : 1;
}

void migrate(Database& database, std::span<const Migration> steps) {
  const int from = schema_version(database);
  for (const Migration& migration : steps) {
    try {
      if (migration.version > from) {
        database.transact([&] { apply_migration(database, migration); });
      }
    } catch (const std::exception& error) {
      throw std::runtime_error{
          fmt::format("the upgrade to schema version {} failed, and was undone: {}",
                      migration.version, error.what())};
    }
  }
}

void apply_migration(Database& database, const Migration& migration) {
  database.lock_schema();
  if (schema_version(database) < migration.version) {
    database.run_script(in_dialect(migration.sql, database.dialect()));
    if (database.dialect().has_nodes && !migration.cluster_sql.empty()) {
      database.run_script(std::string{migration.cluster_sql});
    }
    database.run("INSERT INTO facts (name, value) VALUES ('schema', $1) "
                 "ON CONFLICT (name) DO UPDATE SET value = excluded.value",
                 {std::to_string(migration.version)});
  }
}

} // namespace linefall::server
