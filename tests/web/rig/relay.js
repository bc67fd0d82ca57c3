// Stands between the browser and a server, so that a test can delay or cut the line, or swap the server.

/** @import {AddressInfo, Socket} from "node:net" */
/** @import {TestContext} from "node:test" */
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { LAN_HOST } from "./browser.js";

/**
 * @param {TestContext} test
 * @param {{address: string}} server
 * @param {number} roundTrip in milliseconds
 */
export async function startRelay(test, server, roundTrip = 0) {
  /** @type {{address: string} | null} */
  let target = server;
  /** @type {Set<Socket>} */
  const sockets = new Set();
  let bytesDown = 0;
  const listener = createServer({ allowHalfOpen: true }, (near) => {
    if (!target) return void near.destroy();
    const [host, port] = target.address.split(":");
    const far = connect({ port: Number(port), host, allowHalfOpen: true });
    far.on("data", (bytes) => (bytesDown += bytes.length));
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(from);
      from.setNoDelay().on("error", () => to.destroy());
      from.on("data", (bytes) => setTimeout(() => to.write(bytes), roundTrip / 2));
      from.on("end", () => setTimeout(() => to.end(), roundTrip / 2));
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
  const { port } = /** @type {AddressInfo} */ (listener.address());
  return {
    address: `127.0.0.1:${port}`,
    url: `http://127.0.0.1:${port}`,
    lanUrl: `http://${LAN_HOST}:${port}`,
    cut,
    bytesDown: () => bytesDown,
    /** @param {{address: string}} next */
    leadTo: (next) => void (target = next),
  };
}
