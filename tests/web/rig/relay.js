// Stands between the browser and a server, so that a test can cut the line or swap the server.

/** @import {AddressInfo, Socket} from "node:net" */
/** @import {TestContext} from "node:test" */
import { once } from "node:events";
import { connect, createServer } from "node:net";

/**
 * @param {TestContext} test
 * @param {{address: string}} server
 */
export async function startRelay(test, server) {
  /** @type {{address: string} | null} */
  let target = server;
  /** @type {Set<Socket>} */
  const sockets = new Set();
  const listener = createServer((near) => {
    if (!target) return void near.destroy();
    const [host, port] = target.address.split(":");
    const far = connect(Number(port), host);
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(from);
      from.on("error", () => to.destroy()).pipe(to);
    }
  });
  function cut() {
    target = null;
    for (const socket of sockets) socket.destroy();
    sockets.clear();
  }
  test.after(() => {
    cut();
    listener.close();
  });
  await once(listener.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${/** @type {AddressInfo} */ (listener.address()).port}`,
    cut,
    /** @param {{address: string}} next */
    leadTo: (next) => void (target = next),
  };
}
