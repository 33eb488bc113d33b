/**
 * A table in Node: the built system (run `npm run build` first) on the preview host's own client and server, with no
 * browser, sockets or real timers.
 *
 *   const table = await openTable();            // or ({ generation: 13, world: "test/fixtures/...json", drawn: true })
 *   const { gm } = table;                       // a tab's globals: gm.game, gm.Actor, gm.fromUuidSync, gm.Hooks...
 *   const player = await table.join("player1"); // and table.leave(gm), table.join("gm")
 *   const dog = await createActor(gm, { type: "dog", owner: "player1", items: ["dogs-skills/heal"] });
 *   const start = await table.save();
 *   player.preview.queueDice([20]);             // or table.seed(7)
 *   const card = await player.fromUuidSync(dog.uuid).rollTest("dex");
 *   await table.idle();                         // everyone has heard everything
 *   await look(card);                           // what its client shows: see cards.ts
 *   table.writes; table.notices; table.state();
 *   table.cutAfter(2); ...; table.reconnect();  // the GM's second write lands, and the later ones fail
 *   await table.reset(start);                   // documents that had changed are new objects: look them up again
 *
 * Whatever the host complains of, or a client throws, fails the test.
 */
import { EventEmitter } from "node:events";
import { Session } from "../../../tools/preview/server/session";
import { openWorld } from "../../../tools/preview/server/worlds";
import type { Generation } from "../../../tools/preview/shared/protocol";
import { userId, type Seat } from "../../../tools/preview/shared/users";
import { openClient, seeded, type Client } from "./client";
import { complain, CUT_OFF } from "./complaints";
import { Loop } from "./loop";
import { loadScripts } from "./scripts";
import { stateOf } from "./state";

interface Options {
  generation?: Generation;
  /** "empty", "sample" or the path of a saved world. */
  world?: string;
  /** Keeps every client's chat log and sidebar drawn, which is slow. */
  drawn?: boolean;
  /** How many of the GM's writes land as the world opens. */
  cutAfter?: number;
}

/** A world as `save` found it: each document's and setting's JSON. */
export type Saved = Map<string, Map<string, string>>;

export async function openTable({
  generation = 14,
  world = "empty",
  drawn = false,
  cutAfter = Infinity,
}: Options = {}): Promise<Table> {
  const { system } = await loadScripts();
  const opened = openWorld(world, system.packs);
  opened.settings["dogs-and-toads.welcomed"] = true;
  const table = new Table(new Session({ generation, system, modules: [], world: opened }), drawn);
  table.cutAfter(cutAfter);
  await table.join("gm");
  return table;
}

export class Table {
  /** The newest tab of the GM. */
  gm: Client;
  readonly #loop = new Loop();
  readonly #lines = new Map<Client, { hear(type: string, event: object): void; close(): void }>();
  #ids = seeded(1);
  #faces = seeded(1);
  #cut = { seat: "gm", left: Infinity };

  constructor(
    readonly session: Session,
    readonly drawn: boolean,
  ) {}

  /** The server's own data. */
  get world(): any {
    return this.session.options.world;
  }

  /** Every write since the last reset, as `{ action, kind, parentUuid, data, options, userId, bytes }`. */
  get writes() {
    return this.session.writes.map((write) => ({ ...write, bytes: Buffer.byteLength(JSON.stringify(write.data)) }));
  }

  /** Every notification since the last reset, as `{ seat, type, message }`, client by client. */
  get notices() {
    return [...this.#lines.keys()].flatMap(({ seat, preview }) =>
      preview.notifications.map((notice) => ({ seat, ...notice })),
    );
  }

  /** What play can change, to compare with another moment's. */
  state() {
    return stateOf(this.world);
  }

  /** Opens a tab. A user may join more than once. */
  async join(seat: Seat): Promise<Client> {
    const listeners = [];
    let open = true;
    const receive = (data: string) => listeners.forEach((each) => this.#loop.post(() => open && each({ data })));
    const hear = (type: string, event: object) => receive(JSON.stringify({ type, event }));
    const server = Object.assign(new EventEmitter(), { send: receive });
    const socket = {
      addEventListener(type, listener) {
        if (type !== "message") return;
        if (listeners.push(listener) === 1) this.connect();
      },
      connect: () => this.#loop.post(() => this.session.join(server as any, userId(seat))),
      send: (text: string) => {
        const { id, type } = JSON.parse(text);
        const cut = seat === this.#cut.seat && ["write", "setting"].includes(type) && this.#cut.left-- <= 0;
        if (cut) hear("reply", { id, error: CUT_OFF });
        else if (open) this.#loop.post(() => server.emit("message", text));
      },
    };
    const client = await openClient({
      seat,
      socket,
      generation: this.session.options.generation,
      loop: this.#loop,
      drawn: this.drawn,
      complain: (text) => complain(`${seat}: ${text}`),
      randomId: () => this.#ids(),
      randomFace: () => this.#faces(),
    });
    const close = () => {
      open = false;
      this.#loop.post(() => server.emit("close"));
    };
    this.#lines.set(client, { hear, close });
    if (seat === "gm") this.gm = client;
    return client;
  }

  /** Closes a tab, and waits until the others know. */
  async leave(client: Client): Promise<void> {
    this.#lines.get(client).close();
    this.#lines.delete(client);
    await this.idle();
  }

  /** Waits until nothing is under way, bar timers of more than half a second. */
  idle(): Promise<void> {
    return this.#loop.idle();
  }

  /** Lets those long timers run out too. */
  wait(): Promise<void> {
    return this.#loop.wait();
  }

  /** Fixes every face and new id from here on. Between resets, use a seed for ids only once. */
  seed(faces: number, ids = faces): void {
    this.#ids = seeded(Math.imul(ids, 0x9e3779b1) ^ 0x5bd1e995);
    this.#faces = seeded(Math.imul(faces, 0x85ebca6b));
  }

  /** This user's next `count` writes land, and the later ones fail until `reconnect`. */
  cutAfter(count: number, seat: Seat = "gm"): void {
    this.#cut = { seat, left: count };
  }

  /** Tells whether any write was lost. */
  reconnect(): boolean {
    const lost = this.#cut.left < 0;
    this.#cut.left = Infinity;
    return lost;
  }

  async save(): Promise<Saved> {
    await this.idle();
    const { documents, settings } = this.world;
    const texts = (entries) => new Map<string, string>(entries.map(([id, data]) => [id, JSON.stringify(data)]));
    const kinds = Object.keys(documents).filter((kind) => kind !== "User");
    return new Map([
      ["Setting", texts(Object.entries(settings))],
      ...kinds.map((kind) => [kind, texts(documents[kind].map((each) => [each._id, each]))] as const),
    ]);
  }

  /** Puts the server and every client back, all but their users. No document's hook fires. */
  async reset(saved: Saved): Promise<void> {
    this.reconnect();
    await this.wait();
    for (const [kind, now] of await this.save()) {
      const then = saved.get(kind);
      const changed = [...new Set([...then.keys(), ...now.keys()])].filter((id) => then.get(id) !== now.get(id));
      if (kind === "Setting") for (const key of changed) this.#resetSetting(key, then.get(key));
      else if (changed.length) this.#resetDocuments(kind, then, changed);
    }
    for (const { ui, preview } of this.#lines.keys()) {
      preview.notifications.length = 0;
      void ui.combat.render();
    }
    this.session.writes.length = 0;
    await this.idle();
  }

  #resetSetting(key: string, text?: string): void {
    const value = text && JSON.parse(text);
    if (text) this.world.settings[key] = value;
    else delete this.world.settings[key];
    for (const { hear } of this.#lines.values()) hear("setting", { key, value, userId: userId("gm") });
  }

  #resetDocuments(kind: string, texts: Map<string, string>, changed: string[]): void {
    this.world.documents[kind] = [...texts.values()].map((text) => JSON.parse(text));
    for (const { game, CONFIG } of this.#lines.keys()) {
      const collection = game.collections.get(kind);
      const kept = new Map([...collection.entries()].filter(([id]) => !changed.includes(id)));
      collection.clear();
      for (const [id, text] of texts)
        collection.set(id, kept.get(id) ?? new CONFIG[kind].documentClass(JSON.parse(text)));
    }
  }
}
