import type { DocumentName } from "./entries";
import { record, SORT_GAP, type PackRecord } from "./record";

/** The folders of one pack or adventure, made as entries ask for them and sorted in that order. */
export class Folders {
  readonly #records = new Map<string, PackRecord>();

  constructor(private readonly address: string[]) {}

  get records(): PackRecord[] {
    return [...this.#records.values()];
  }

  idOf(type: DocumentName, path: string[]): string | null {
    if (path.length === 0) return null;
    const parent = this.idOf(type, path.slice(0, -1));
    const sort = (this.#records.size + 1) * SORT_GAP;
    const data = { name: path.at(-1), type, folder: parent, sorting: "a", sort };
    const folder = record([...this.address, "folders", type, ...path], data);
    if (!this.#records.has(folder._id)) this.#records.set(folder._id, folder);
    return folder._id;
  }
}
