// The Isle's movement as Colyseus does it: positions in room state, stepped and patched at 20 Hz.
// One room for each map, and no monsters or pathfinding. Usage: node server.mjs PORT [filtered]

import { Room, Server } from "@colyseus/core";
import { Encoder, StateView, schema, t } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";

const [port, mode] = process.argv.slice(2);
const FILTERED = mode === "filtered";
const SPEED_PX_S = 220;
const CELL_PX = 256;
const SIGHT_CELLS = 2;

Encoder.BUFFER_SIZE = 1024 * 1024;

const Walker = schema({ x: t.float32(), y: t.float32() }, "Walker");
const State = schema({ walkers: FILTERED ? t.map(Walker).view() : t.map(Walker) }, "State");

class MapRoom extends Room {
  heroes = new Map();

  onCreate() {
    this.state = new State();
    this.onMessage("move", (client, [x, y]) => {
      this.heroes.get(client).goal = { x, y };
    });
    this.setSimulationInterval((stepMs) => this.step(stepMs), 50);
  }

  onJoin(client, { x, y }) {
    const walker = new Walker({ x, y });
    this.state.walkers.set(client.sessionId, walker);
    if (FILTERED) client.view = new StateView();
    this.heroes.set(client, { client, walker, seen: new Set() });
  }

  onLeave(client) {
    this.state.walkers.delete(client.sessionId);
    this.heroes.delete(client);
  }

  step(stepMs) {
    for (const hero of this.heroes.values()) {
      if (hero.goal) walk(hero, (SPEED_PX_S * stepMs) / 1000);
      if (FILTERED) this.updateSight(hero);
    }
  }

  /** The Isle's rule of sight, looked at again only when a hero enters another cell. */
  updateSight(hero) {
    const column = Math.floor(hero.walker.x / CELL_PX);
    const row = Math.floor(hero.walker.y / CELL_PX);
    if (column === hero.column && row === hero.row) return;
    Object.assign(hero, { column, row });
    for (const other of this.heroes.values()) {
      const cells = Math.max(Math.abs(other.column - column), Math.abs(other.row - row));
      setSeen(hero, other, cells <= SIGHT_CELLS);
      setSeen(other, hero, cells <= SIGHT_CELLS);
    }
  }
}

function walk(hero, stridePx) {
  const { walker, goal } = hero;
  const distance = Math.hypot(goal.x - walker.x, goal.y - walker.y);
  const share = distance <= stridePx ? 1 : stridePx / distance;
  walker.x += (goal.x - walker.x) * share;
  walker.y += (goal.y - walker.y) * share;
  if (share === 1) hero.goal = undefined;
}

function setSeen({ client, seen }, { walker }, visible) {
  if (seen.has(walker) === visible) return;
  seen[visible ? "add" : "delete"](walker);
  client.view[visible ? "add" : "remove"](walker);
}

const server = new Server({ transport: new WebSocketTransport(), greet: false });
server.define("map", MapRoom).filterBy(["map"]);
await server.listen(Number(port), "127.0.0.1");
console.log("listening");
