// The Colyseus baseline: a room of two that passes each frame to the other player, and has no state.
import { Room, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";

const FRAME = 0;

class Relay extends Room {
  maxClients = 2;
  patchRate = null;

  onCreate() {
    this.onMessageBytes(FRAME, (sender, bytes) => {
      this.clients.find((client) => client !== sender)?.sendBytes(FRAME, bytes);
    });
  }
}

const transport = new WebSocketTransport({ pingInterval: 0 });
const server = new Server({ transport, greet: false });
server.define("relay", Relay);
await server.listen(0, "127.0.0.1");
console.log(`listening on ws://127.0.0.1:${transport.server.address().port}`);
