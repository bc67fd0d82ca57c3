SELECT to_regclass('facts') IS NOT NULL AS used, current_setting('server_encoding') AS encoding
SELECT value FROM facts WHERE name = 'format'
SELECT value FROM facts WHERE name = 'server_id'
SELECT name, address, player FROM bans
DELETE FROM nodes WHERE url = $1 AND seen < now() - interval '2 s'
INSERT INTO nodes (id, url, space, draining) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING RETURNING pg_notify('linefall_nodes', id)
SELECT id, url, draining = 1 OR seen < now() - interval '2 s' AS draining FROM nodes WHERE id <> $1 ORDER BY space DESC, id
UPDATE nodes SET space = $2, draining = $3, seen = now(), steady_since = CASE WHEN seen < now() - interval '2 s' THEN now() ELSE steady_since END WHERE id = $1 RETURNING id
DELETE FROM nodes WHERE id IN ( SELECT other.id FROM nodes AS other, nodes AS own WHERE own.id = $1 AND own.seen > now() - interval '2 s' AND greatest(other.seen, own.steady_since) < now() - interval '5 s' FOR UPDATE OF other SKIP LOCKED) RETURNING url, pg_notify('linefall_nodes', id)
UPDATE rooms SET summary = NULL, held_until = now() + $2 * interval '1 ms' WHERE node = $1 AND held_until IS NULL
DELETE FROM rooms WHERE node = $1 AND held_until < now()
WITH seekers AS ( SELECT * FROM json_to_recordset($2::text::json) AS seeker (ticket TEXT, rating DOUBLE PRECISION, bot INTEGER, waited BIGINT)), gone AS (DELETE FROM queue WHERE node = $1 AND ticket NOT IN (SELECT ticket FROM seekers)) INSERT INTO queue (ticket, node, rating, bot, since) SELECT ticket, $1, rating, bot, now() - waited * interval '1 ms' FROM seekers WHERE NOT EXISTS (SELECT 1 FROM queue WHERE queue.ticket = seekers.ticket)
SELECT id FROM players WHERE folded_name = $1
INSERT INTO players (name, folded_name, fingerprint, bot, since) VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING RETURNING id
DELETE FROM replays WHERE match_id IN ( SELECT match_id FROM replays AS old WHERE date < $1 AND NOT EXISTS (SELECT 1 FROM bests WHERE bests.match_id = old.match_id) LIMIT $2) RETURNING match_id
SELECT node, url, booking, held_until IS NOT NULL AS held FROM rooms JOIN nodes ON id = node WHERE folded_name = $1
UPDATE nodes SET space = space - 2 WHERE id = ( SELECT id FROM nodes WHERE id <> $2 ORDER BY draining, seen < now() - interval '2 s', space + (id = $1)::integer DESC, id <> $1 LIMIT 1) RETURNING id
INSERT INTO rooms (folded_name, node, booking, held_until) VALUES ($1, $2, $3, now() + $4 * interval '1 ms') ON CONFLICT DO NOTHING RETURNING node
INSERT INTO rooms (folded_name, node, summary, size) SELECT name, $1, decode(nullif(summary, ''), 'hex'), size FROM json_to_recordset($2::text::json) AS room (name TEXT, summary TEXT, size INTEGER) ON CONFLICT (folded_name) DO UPDATE SET summary = excluded.summary, size = excluded.size, held_until = NULL, booking = NULL WHERE rooms.node = $1 RETURNING folded_name
SELECT id FROM matches WHERE token = $1
INSERT INTO matches (token, date, mode, room, listed, rated, time, player_count) VALUES ($1, $2, $3, $4, $5, $6, $7, $8) RETURNING id
UPDATE players SET matches = matches + $2, wins = wins + $3 WHERE id = $1 RETURNING id
INSERT INTO entries (match_id, board, player, guest, listed, mode, bot, auto_mode, team, place, won, time, score, lines, pieces, attack, sent, received, knockouts, ending) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18, $19, $20)
INSERT INTO replays (match_id, date, file) VALUES ($1, $2, $3)
UPDATE players SET name = $2, folded_name = $3 WHERE id = $1 AND NOT EXISTS (SELECT 1 FROM players WHERE folded_name = $3 AND id <> $1) RETURNING id
SELECT pg_try_advisory_xact_lock('queue'::regclass::bigint) AS locked
SELECT ticket, rating, bot, (1000 * extract(epoch FROM now() - since))::bigint AS waited FROM queue JOIN nodes ON id = node WHERE room IS NULL AND seen > now() - interval '2 s' FOR UPDATE OF queue SKIP LOCKED
UPDATE queue SET room = $1 WHERE ticket IN ($2, $3)
SELECT ticket, room, rooms.node AS node, url, booking FROM queue LEFT JOIN (rooms JOIN nodes ON id = rooms.node) ON folded_name = room WHERE queue.node = $1 AND room IS NOT NULL
SELECT id FROM matches WHERE listed = 1 AND id < $1 ORDER BY id DESC LIMIT $2
SELECT date, mode, room, rated, time, player_count, (SELECT count(*) FROM replays WHERE match_id = id) AS replays FROM matches WHERE id = $1 AND listed = 1
SELECT coalesce(name, guest) AS name, player, entries.bot AS bot, auto_mode, team, place, won, time, score, lines, pieces, attack, sent, received, knockouts, rating_change, ending FROM entries LEFT JOIN players ON id = player WHERE match_id = $1 AND (player = $3 OR board IN ( SELECT board FROM entries WHERE match_id = $1 ORDER BY place, board LIMIT $2)) ORDER BY place, board
SELECT match_id AS id FROM entries WHERE player = $3 AND listed = 1 AND mode = $4 AND match_id < $1 ORDER BY match_id DESC LIMIT $2
SELECT match_id AS id FROM entries WHERE player = $3 AND listed = 1 AND match_id < $1 ORDER BY match_id DESC LIMIT $2
SELECT id FROM matches WHERE listed = 1 AND mode = $3 AND id < $1 ORDER BY id DESC LIMIT $2
SELECT id, name, bot, since, matches, wins FROM players WHERE id = $1
SELECT (SELECT count(*) FROM ratings WHERE bot = own.bot AND rating > own.rating) + (SELECT count(*) FROM ratings WHERE bot = own.bot AND rating = own.rating AND player <= own.player) AS ahead FROM ratings AS own WHERE player = $1
SELECT mode, match_id FROM bests WHERE player = $1
SELECT name, players.bot AS bot, rating, deviation, games, ratings.wins AS wins FROM ratings JOIN players ON id = player WHERE player = $1
SELECT player AS id FROM ratings WHERE bot = $1 ORDER BY rating DESC, player LIMIT $2 OFFSET $3
SELECT match_id AS id FROM bests WHERE mode = $1 AND bot = $2 ORDER BY merit, match_id LIMIT $3 OFFSET $4
SELECT name, players.bot AS bot, score, lines, pieces, entries.time AS time, date, matches.listed AS listed FROM entries JOIN players ON players.id = player JOIN matches ON matches.id = match_id WHERE match_id = $1
SELECT count(*) AS ahead FROM bests AS own, bests AS other WHERE own.match_id = $1 AND other.mode = own.mode AND other.bot = own.bot AND (other.merit, other.match_id) <= (own.merit, own.match_id)
SELECT summary FROM rooms WHERE summary IS NOT NULL AND node <> $1 ORDER BY size DESC, folded_name COLLATE "C" LIMIT $2
SELECT pg_notify($1, $2)
DELETE FROM replies WHERE order_id = $1 RETURNING reply
INSERT INTO replies (order_id, node, asker, reply) VALUES ($1, $2, $3, $4)
SELECT 1 FROM players WHERE id = $1 AND fingerprint = $2
DELETE FROM matches WHERE id IN (SELECT match_id FROM entries WHERE player = $1 AND mode <> 'versus')
DELETE FROM players WHERE id = $1
UPDATE rooms SET node = $3, booking = $4, summary = NULL, held_until = now() + $5 * interval '1 ms' WHERE folded_name = $1 AND node = $2
UPDATE rooms SET summary = NULL, held_until = now() + $3 * interval '1 ms' WHERE node = $1 AND folded_name IN (SELECT json_array_elements_text($2::text::json))
DELETE FROM nodes WHERE id = $1 RETURNING pg_notify('linefall_nodes', id)
