// The page's own WebSocket, for what takes a name: creating and running a tournament, reporting and
// moderating. It signs in as the game does, with the secret that the game keeps in this browser.

import { Failure } from "../common/api.js";
import { recall } from "../common/memory.js";
import { refusalText, translatedSentence } from "../common/server_text.js";
import { tr } from "../common/translate.js";
import { download } from "../game/download.js";
import { Runtime } from "../game/runtime.js";
import { readText, writeText } from "../game/storage.js";

/**
 * @typedef {{name: string, claimed: boolean, role: string, secret: string}} Account
 * @typedef {{id: string, date: string, kind: string, subject: string, by: string, text: string, matchId: string}} Item
 * @typedef {object} Answer a ClubAnswer
 * @property {string} done in the page's language
 * @property {string} tournamentId
 * @property {boolean} unconfirmed
 * @property {string} code
 * @property {Item[]} items
 */

const SECRETS = "secrets.txt";
const SECRETS_HEADING = "# Linefall secrets, format 1\n";
const PATIENCE_MS = 15_000;
/** @type {Account} */
const GUEST = { name: "", claimed: false, role: "", secret: "" };

/** Another site could lay a frame under the visitor's pointer, so a framed page acts as nobody. */
export const mayAct = () => window.top === window;

/** The one that was used last comes first. */
const keptSecrets = () => ((readText(SECRETS) ?? "").match(/^linefall-\S+/gm) ?? []).reverse();

/** @type {(secret: string, name: string) => void} */
function keepSecret(secret, name) {
  const others = (readText(SECRETS) || SECRETS_HEADING)
    .split("\n")
    .filter((line) => line && !line.startsWith(secret));
  try {
    writeText(SECRETS, [...others, `${secret} ${name}`, ""].join("\n"));
  } catch {
    throw new Failure(
      400,
      tr("this browser cannot keep the name's secret, so copy it now: {}", secret),
    );
  }
}

/** @type {(secret: string, token: string) => Promise<object>} */
async function proofOf(secret, token) {
  const runtime = new Runtime();
  const { module } = await download(() => {}).catch((error) => {
    throw new Failure(0, error.message);
  });
  await runtime.start(module);
  const host = location.hostname.replace(/^\[|\]$/g, "");
  runtime.call("prove", secret, token, host);
  const [publicKey, signature] = [runtime.takeBytes(), runtime.takeBytes()].map((bytes) =>
    btoa(String.fromCharCode(...bytes)),
  );
  return { publicKey, signature, host };
}

class Connection {
  #socket = new WebSocket(location.origin.replace(/^http/, "ws"));
  /** @type {((message: any) => void) | null} */
  #listener = null;
  /** @type {Promise<unknown>} one request at a time, so any error is that request's */
  #queue = new Promise((resolve) => (this.#socket.onopen = this.#socket.onerror = resolve));
  #welcome = { resumeToken: "", serverId: "" };
  account = GUEST;

  constructor() {
    this.#socket.onmessage = ({ data }) => {
      for (const message of JSON.parse(data).messages) {
        if (message.account) this.account = message.account;
        this.#listener?.(message);
      }
    };
    this.#socket.onclose = () => this.#listener?.({ closed: true });
  }

  get open() {
    return this.#socket.readyState === WebSocket.OPEN;
  }

  /**
   * @param {object} request a ClientMessage
   * @param {string} answer the field of ServerMessage that answers it
   * @returns {Promise<any>}
   */
  ask(request, answer) {
    const exchange = () =>
      new Promise((resolve, reject) => {
        const timer = setTimeout(() => this.#socket.close(), PATIENCE_MS);
        this.#listener = (message) => {
          if (message[answer]) resolve(message[answer]);
          else if (message.error)
            resolve(
              refusalText(message.error).then((why) => Promise.reject(new Failure(400, why))),
            );
          else if (message.closed) reject(new Failure(0, tr("the server does not answer")));
          else return;
          clearTimeout(timer);
        };
        if (this.open) this.#socket.send(JSON.stringify(request));
        else this.#listener({ closed: true });
      });
    return (this.#queue = this.#queue.then(exchange, exchange));
  }

  async start() {
    const hello = {
      protocolVersion: 1,
      name: "Viewer",
      kind: "CLIENT_KIND_VIEWER",
      features: ["devices"],
    };
    this.#welcome = await this.ask(
      { hello: { ...hello, serverPassword: recall("serverPassword") } },
      "welcome",
    );
    const secret = keptSecrets().find((each) =>
      each.startsWith(`linefall-${this.#welcome.serverId}-`),
    );
    // A secret that has been revoked leaves the visitor a guest, who can then sign in anew.
    if (secret) await this.signIn(secret).catch((error) => error.passing && Promise.reject(error));
    return this;
  }

  /** @param {string} secret */
  async signIn(secret) {
    await this.ask(
      { signIn: { proof: await proofOf(secret, this.#welcome.resumeToken) } },
      "account",
    );
  }
}

/** @type {Promise<Connection> | null} */
let connecting = null;

async function connection() {
  if (!mayAct()) throw new Failure(403, tr("open this page in a tab of its own to do that"));
  const before = connecting;
  const known = await before?.catch(() => null);
  if (known?.open) return known;
  if (connecting === before) connecting = new Connection().start();
  return /** @type {Promise<Connection>} */ (connecting);
}

/** Connects only if this browser has a name's secret. */
export async function whoAmI() {
  return mayAct() && keptSecrets().length > 0
    ? ((await connection().catch(() => null))?.account ?? GUEST)
    : GUEST;
}

/**
 * @param {object} club a ClubRequest
 * @returns {Promise<Answer>}
 */
export async function askClub(club) {
  const answer = await (await connection()).ask({ club }, "clubAnswer");
  return { ...answer, done: (await translatedSentence(answer.sentence)) ?? answer.done };
}

/** @param {string} text a name to claim, or a secret or a recovery code as it was pasted */
export async function becomeName(text) {
  const link = await connection();
  const [secret] = text.toLowerCase().match(/linefall-[0-9a-f]+-[0-9a-f]+/) ?? [];
  if (secret) await link.signIn(secret);
  else if (/^(\w{4}-){3}\w{4}$/.test(text)) await link.ask({ recover: { code: text } }, "account");
  else await link.ask({ claim: { name: text } }, "account");
  keepSecret(secret ?? link.account.secret, link.account.name);
}
