// The boards of a round, laid out to fill an element, and the attacks that fly between them.

/** @import {AttackSent, KnockedOut, RoomState} from "../live/protocol.js" */
/** @import {Round, Seat} from "../live/round.js" */
import { element, fill } from "../common/dom.js";
import { equalPlaces, featuredPlaces } from "../draw/layout.js";
import { reducedMotion } from "../draw/theme.js";
import { BUFFER_MS } from "../live/remote_board.js";
import { Station } from "./station.js";

const FLIGHT_MS = 480;
const MOST_FLIGHTS = 20;

export class Stage {
  element = element("div", { class: "stage" });

  #flights = element("div", { class: "flights" });
  /** @type {Map<number, Station>} */
  #stations = new Map();
  /** @type {Seat | null} */
  #followed = null;
  #size = { w: 0, h: 0, pixelRatio: 0 };
  #stale = true;
  #choose;

  /**
   * @param {(seat: Seat) => void} choose is told of a click on a board
   * @param {AbortSignal} signal
   */
  constructor(choose, signal) {
    this.#choose = choose;
    const observer = new ResizeObserver(([{ contentRect }]) => {
      this.#size = { ...this.#size, w: contentRect.width, h: contentRect.height };
      this.#stale = true;
    });
    observer.observe(this.element);
    signal.addEventListener("abort", () => observer.disconnect());
  }

  /** @param {Round | null} round */
  begin(round) {
    const stations = (round?.seats ?? []).map(
      (seat) => new Station(seat, /** @type {Round} */ (round).rules, () => this.#choose(seat)),
    );
    this.#stations = new Map(stations.map((station) => [station.seat.id, station]));
    this.#stale = true;
    this.element.dataset.boards = String(stations.length);
    this.#flights.replaceChildren();
    fill(this.element, ...stations.map((station) => station.element), this.#flights);
  }

  /** @param {RoomState} room */
  label({ members, settings }) {
    const byId = new Map(members.map((member) => [member.playerId, member]));
    for (const [id, station] of this.#stations) station.label(byId.get(id), settings.firstTo);
  }

  /**
   * Moves the boards on. A hidden page does this too, so that no snapshots pile up.
   * @param {number} now
   */
  play(now) {
    for (const station of this.#stations.values()) {
      for (const event of station.seat.board.play(now)) {
        if (!document.hidden) station.notice(event, now);
      }
    }
  }

  /**
   * @param {number} now
   * @param {{followed: Seat | null, live: boolean}} scene
   */
  draw(now, { followed, live }) {
    if (this.#size.w === 0) return;
    if (this.#stale || followed !== this.#followed || this.#size.pixelRatio !== devicePixelRatio) {
      this.#followed = followed;
      this.#arrange();
    }
    const marked = live && this.#stations.size > 2 && followed && !followed.out ? followed : null;
    for (const station of this.#stations.values()) {
      const {
        seat,
        element: { classList },
      } = station;
      classList.toggle("target", !seat.out && marked?.board.targetId === seat.id);
      classList.toggle("attacker", !seat.out && marked?.id === seat.board.targetId);
      station.draw(now, live);
    }
  }

  /** @param {KnockedOut} knockedOut */
  knockOut({ byId }) {
    if (this.#stations.size > 2) this.#stations.get(byId)?.scoredKnockout();
  }

  /** @param {AttackSent} attack */
  fly({ fromId, toId, rows }) {
    const ends = [fromId, toId].flatMap((id) => this.#stations.get(id)?.centre ?? []);
    const unwanted = document.hidden || reducedMotion.matches || this.#stale;
    if (ends.length < 2 || unwanted || this.#flights.childElementCount >= MOST_FLIGHTS) return;
    const followedId = this.#followed?.id;
    const aside = followedId !== undefined && followedId !== fromId && followedId !== toId;
    const size = (aside ? 0.35 : 0.8) * (1 + Math.min(rows, 8) / 5);
    const spark = element("i");
    this.#flights.append(spark);
    const flight = spark.animate(
      {
        transform: ends.map(({ x, y }) => `translate(${x}px, ${y}px) scale(${size})`),
        opacity: [0.3, 1, 1, 1, 0.3],
      },
      { delay: BUFFER_MS, duration: FLIGHT_MS, easing: "ease-in-out" },
    );
    flight.onfinish = () => spark.remove();
  }

  #arrange() {
    this.#stale = false;
    this.#size.pixelRatio = devicePixelRatio;
    const stations = [...this.#stations.values()];
    if (stations.length === 0) return;
    const at = stations.findIndex(({ seat }) => seat === this.#followed);
    // A swap moves no other board when the viewer follows another.
    if (at > 0) [stations[0], stations[at]] = [stations[at], stations[0]];
    const places = (at < 0 ? equalPlaces : featuredPlaces)(stations.length, this.#size);
    stations.forEach((station, index) => {
      station.moveTo(places[index], devicePixelRatio);
      station.element.ariaPressed = String(station.seat === this.#followed);
    });
  }
}
