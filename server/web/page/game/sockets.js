// The module's WebSockets.

/** @import {Imports, Runtime} from "./runtime.js" */

const GOODBYE = 1000;
/** Longer than a server keeps a dropped player's seat. */
const ABANDONED_FOR_MS = 30_000;

/**
 * @param {Runtime} runtime
 * @param {{opened: () => void, signal: AbortSignal}} options
 * @returns {Imports}
 */
export function socketImports(runtime, { opened, signal }) {
  /** @type {Map<number, WebSocket | null>} */
  const sockets = new Map();
  let last = 0;

  /** @param {number} id */
  function forget(id) {
    const socket = sockets.get(id);
    sockets.delete(id);
    if (socket) socket.onopen = socket.onmessage = socket.onclose = null;
    return socket;
  }

  /** @param {number} id */
  function lose(id) {
    if (!sockets.has(id)) return;
    forget(id);
    runtime.call("socketClosed", id, performance.now());
  }

  /** @type {(id: number, url: string) => void} */
  function open(id, url) {
    const socket = new WebSocket(url);
    sockets.set(id, socket);
    socket.binaryType = "arraybuffer";
    socket.onclose = () => lose(id);
    socket.onmessage = ({ data }) =>
      runtime.call("frameReceived", id, performance.now(), new Uint8Array(data));
    socket.onopen = () => {
      runtime.call("socketOpened", id, performance.now());
      opened();
    };
  }

  signal.addEventListener("abort", () =>
    [...sockets.keys()].forEach((id) => forget(id)?.close(GOODBYE)),
  );
  return {
    openSocket() {
      const id = ++last;
      try {
        open(id, runtime.takeText());
      } catch {
        // A page that came over HTTPS may not open a plain WebSocket.
        sockets.set(id, null);
        setTimeout(() => lose(id));
      }
      return id;
    },
    sendFrame(id) {
      const [socket, frame] = [sockets.get(id), runtime.takeBytes()];
      if (socket?.readyState === WebSocket.OPEN) socket.send(frame);
    },
    closeSocket: (id) => forget(id)?.close(GOODBYE),
    // Any close that a page can send is a goodbye, which would cost the seat if it did arrive.
    abandonSocket(id) {
      const socket = forget(id);
      setTimeout(
        () => socket?.close(GOODBYE),
        socket?.readyState === WebSocket.OPEN ? ABANDONED_FOR_MS : 0,
      );
    },
  };
}
