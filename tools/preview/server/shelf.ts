import { asData, asSources, type Data, type Source } from "../shared/data";
import { indexEntry } from "../shared/kinds";
import {
  PACK_SETTING,
  type Generation,
  type PackSummary,
  type WorldData,
  type Write,
  type Written,
} from "../shared/protocol";
import { migrateScene } from "../shared/scenes";
import { isGM } from "../shared/users";
import { commit } from "./database";
import type { Pack } from "./packages";

/** A session's compendiums. It works on copies, so edits last until the server stops and no file is changed. */
export class Shelf {
  readonly #copies = new Map<string, Source[]>();

  constructor(
    readonly packs: Pack[],
    readonly generation: Generation,
  ) {}

  get summaries(): PackSummary[] {
    return this.packs.map(({ id, packageName, entry, folders, index }) => {
      return { id, packageName, entry, folders, index: this.#copies.get(id)?.map(indexEntry) ?? index };
    });
  }

  documentsIn(id: string): Source[] {
    const copy = this.#copies.get(id) ?? this.#open(this.#find(id));
    this.#copies.set(id, copy);
    return copy;
  }

  /** The write goes to a world in which the pack's documents stand in for those of its kind. */
  commit(world: WorldData, user: Source, write: Write, versions: Data): Omit<Written, "serial"> {
    const { id, entry } = this.#find(write.pack);
    if (asData(asData(world.settings[`core.${PACK_SETTING}`])[id]).locked !== false)
      throw new Error(`The compendium ${id} is locked.`);
    if (!isGM(user)) throw new Error(`User ${String(user.name)} lacks permission to write to ${id}`);
    const documents = { ...world.documents, [entry.type]: this.documentsIn(id) };
    const parentUuid = write.parentUuid?.replace(`Compendium.${id}.`, "") ?? null;
    return {
      ...commit({ ...world, documents }, user, { ...write, parentUuid }, versions),
      parentUuid: write.parentUuid,
    };
  }

  #open({ entry, documents }: Pack): Source[] {
    const copy = structuredClone(documents);
    const scenes = entry.type === "Scene" ? copy : copy.flatMap((adventure) => asSources(adventure.scenes));
    if (this.generation === 14) scenes.forEach(migrateScene);
    return copy;
  }

  #find(wanted: string | undefined): Pack {
    const pack = this.packs.find(({ id }) => id === wanted);
    if (!pack) throw new Error(`There is no compendium ${String(wanted)}.`);
    return pack;
  }
}
