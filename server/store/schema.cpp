#include "store/schema.hpp"

#include <fmt/format.h>

namespace linefall::server {

std::string in_dialect(std::string_view sql, const Dialect& dialect) {
  return fmt::format(fmt::runtime(sql), fmt::arg("serial", dialect.serial),
                     fmt::arg("key", dialect.key), fmt::arg("bytes", dialect.bytes),
                     fmt::arg("clustered", dialect.clustered));
}

std::string first_schema(const Dialect& dialect) {
  return in_dialect(R"sql(
CREATE TABLE facts (name TEXT PRIMARY KEY, value TEXT NOT NULL);

-- Claimed names. `matches` and `wins` count listed matches only.
CREATE TABLE players (
  id {serial},
  name TEXT NOT NULL, folded_name TEXT NOT NULL UNIQUE, fingerprint TEXT NOT NULL UNIQUE,
  bot INTEGER NOT NULL, since BIGINT NOT NULL,
  matches INTEGER NOT NULL DEFAULT 0, wins INTEGER NOT NULL DEFAULT 0);

CREATE TABLE ratings (
  player {key} REFERENCES players ON DELETE CASCADE, bot INTEGER NOT NULL,
  rating DOUBLE PRECISION NOT NULL, deviation DOUBLE PRECISION NOT NULL,
  volatility DOUBLE PRECISION NOT NULL,
  games INTEGER NOT NULL, wins INTEGER NOT NULL, date BIGINT NOT NULL);
CREATE INDEX ladder ON ratings (bot, rating DESC, player);

CREATE TABLE matches (
  id {serial},
  token TEXT NOT NULL UNIQUE, date BIGINT NOT NULL, mode TEXT NOT NULL, room TEXT NOT NULL,
  listed INTEGER NOT NULL, rated INTEGER NOT NULL, time BIGINT NOT NULL,
  player_count INTEGER NOT NULL);
CREATE INDEX listed_matches ON matches (id) WHERE listed = 1;
CREATE INDEX listed_matches_by_mode ON matches (mode, id) WHERE listed = 1;

-- One board of a match. It has a player, or a guest's name, or after a deletion neither.
-- `ending` is the protocol's Ending.
CREATE TABLE entries (
  match_id BIGINT NOT NULL REFERENCES matches ON DELETE CASCADE, board INTEGER NOT NULL,
  player BIGINT REFERENCES players ON DELETE SET NULL, guest TEXT,
  listed INTEGER NOT NULL, mode TEXT NOT NULL, bot INTEGER NOT NULL, auto_mode INTEGER NOT NULL,
  team INTEGER NOT NULL, place INTEGER NOT NULL, won INTEGER NOT NULL, time BIGINT NOT NULL,
  score BIGINT NOT NULL, lines INTEGER NOT NULL, pieces INTEGER NOT NULL, attack INTEGER NOT NULL,
  sent INTEGER NOT NULL, received INTEGER NOT NULL, knockouts INTEGER NOT NULL,
  rating_change DOUBLE PRECISION, ending INTEGER NOT NULL DEFAULT 0,
  PRIMARY KEY (match_id, board)) {clustered};
CREATE INDEX history ON entries (player, listed, match_id) WHERE player IS NOT NULL;
CREATE INDEX history_by_mode ON entries (player, listed, mode, match_id) WHERE player IS NOT NULL;

-- A player's best game in a solo mode. `merit` is its time, or minus its score: less is better.
CREATE TABLE bests (
  player BIGINT NOT NULL REFERENCES players ON DELETE CASCADE, mode TEXT NOT NULL,
  bot INTEGER NOT NULL, merit BIGINT NOT NULL,
  match_id BIGINT NOT NULL UNIQUE REFERENCES matches ON DELETE CASCADE,
  PRIMARY KEY (player, mode)) {clustered};
CREATE INDEX leaderboard ON bests (mode, bot, merit, match_id);

-- The files have no names in them, so that a rename or a deletion need not rewrite any.
CREATE TABLE replays (
  match_id {key} REFERENCES matches ON DELETE CASCADE, date BIGINT NOT NULL,
  file {bytes} NOT NULL);
CREATE INDEX replays_by_date ON replays (date);

CREATE TABLE bans (name TEXT NOT NULL, address TEXT NOT NULL, player BIGINT);
)sql",
                    dialect);
}

std::string_view cluster_schema() {
  return R"sql(
-- A node is alive for as long as it has a row. It has had no gap in its beats since `steady_since`.
CREATE TABLE nodes (
  id TEXT PRIMARY KEY, url TEXT NOT NULL UNIQUE, space INTEGER NOT NULL, draining INTEGER NOT NULL,
  seen TIMESTAMPTZ NOT NULL DEFAULT now(), steady_since TIMESTAMPTZ NOT NULL DEFAULT now());

-- A room is open, or else its name is held for its node for a while. Only one that is open and
-- listed has a summary.
CREATE TABLE rooms (
  folded_name TEXT PRIMARY KEY, node TEXT NOT NULL REFERENCES nodes ON DELETE CASCADE,
  held_until TIMESTAMPTZ, booking BYTEA, summary BYTEA, size INTEGER NOT NULL DEFAULT 0);
CREATE INDEX rooms_by_node ON rooms (node, held_until);
CREATE INDEX listed_rooms ON rooms (size DESC, folded_name COLLATE "C") WHERE summary IS NOT NULL;

-- Who waits for a quick match, and once they are paired, in which room.
CREATE TABLE queue (
  ticket TEXT PRIMARY KEY, node TEXT NOT NULL REFERENCES nodes ON DELETE CASCADE,
  rating DOUBLE PRECISION NOT NULL, bot INTEGER NOT NULL, since TIMESTAMPTZ NOT NULL, room TEXT);

-- What a node has to say to an operator's command that `asker` passed on.
CREATE TABLE replies (
  order_id TEXT NOT NULL, node TEXT NOT NULL, asker TEXT NOT NULL REFERENCES nodes ON DELETE CASCADE,
  reply TEXT NOT NULL, PRIMARY KEY (order_id, node));

CREATE FUNCTION tell_of_bans() RETURNS trigger LANGUAGE plpgsql
  AS 'BEGIN NOTIFY linefall_bans; RETURN NULL; END';
CREATE TRIGGER bans_changed AFTER INSERT OR UPDATE OR DELETE OR TRUNCATE ON bans
  EXECUTE FUNCTION tell_of_bans();
)sql";
}

} // namespace linefall::server
