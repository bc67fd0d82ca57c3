// The page's own addresses. page_files.cpp answers each of them with its HTML.

/** @param {string} name */
export const roomPath = (name) => `/room/${encodeURIComponent(name)}`;

/** @param {string} room */
export const playPath = (room) => `/play/${encodeURIComponent(room)}`;

/** @param {string} name */
export const playerPath = (name) => `/player/${encodeURIComponent(name)}`;

/** @param {number} id */
export const matchPath = (id) => `/match/${id}`;

/** @param {number} id */
export const seriesPath = (id) => `/series/${id}`;

/** @param {number} id */
export const tournamentPath = (id) => `/tournament/${id}`;

/**
 * @param {string} mode
 * @param {{bots: boolean, period?: string}} kind
 */
export const leaderboardPath = (mode, { bots, period }) =>
  withQuery(`/leaderboard/${mode}`, { bots: Number(bots), period });

/**
 * @param {string} path
 * @param {Record<string, string | number | false | null | undefined>} query without those that are
 *     empty, false or 0
 */
export function withQuery(path, query) {
  const pairs = Object.entries(query).flatMap(([name, value]) =>
    value ? `${name}=${encodeURIComponent(value)}` : [],
  );
  return pairs.length > 0 ? `${path}?${pairs.join("&")}` : path;
}
