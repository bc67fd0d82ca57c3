// Loads the page afresh once its server has been upgraded.

import { recall, remember } from "../common/memory.js";
import { fetchBuild } from "./download.js";

/** While a cluster is half upgraded, its nodes take turns to disagree with the page. */
const LEAST_BETWEEN_RELOADS_MS = 60_000;

/**
 * @param {string} build the one that is running
 * @param {() => boolean} isBusy
 */
export function upgradeWatch(build, isBusy) {
  let outdated = false;

  function reloadIfDue() {
    if (
      !outdated ||
      isBusy() ||
      Date.now() - Number(recall("reloadedAt")) < LEAST_BETWEEN_RELOADS_MS
    )
      return;
    remember("reloadedAt", String(Date.now()));
    location.reload();
  }

  async function check() {
    outdated = (await fetchBuild("?latest").catch(() => ({ build }))).build !== build;
    reloadIfDue();
  }

  return { check, reloadIfDue };
}
