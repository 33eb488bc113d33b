import type { Write } from "../shared/protocol";

const REMEMBERED = 100;
/** Each client fills these in differently. */
const OWN_MARKS = ["_id", "_stats", "author", "speaker", "timestamp"];

/** Catches a handler that writes on every client, which Foundry would let make one copy for each. */
export class Echoes {
  #heard: { gist: string; client: object }[] = [];

  check(client: object, answering: number, { action, kind, parentUuid, data }: Write): void {
    const gist = JSON.stringify([answering, action, kind, parentUuid, data], (key, value: unknown) =>
      action === "create" && OWN_MARKS.includes(key) ? undefined : value,
    );
    if (this.#heard.some((each) => each.gist === gist && each.client !== client))
      throw new Error(`Two clients answered one write with the same ${action} of ${kind}. Only one should.`);
    this.#heard = [...this.#heard.slice(-REMEMBERED), { gist, client }];
  }
}
