import { getProperty } from "./utils";
import { watcher } from "./watcher";

/** Foundry's Map, which iterates over its values. */
export class Collection<Value> {
  readonly #entries: Map<string, Value>;

  constructor(entries: Iterable<readonly [string, Value]> = []) {
    this.#entries = new Map(entries);
    watcher?.watch(new.target);
  }

  [Symbol.iterator](): IterableIterator<Value> {
    return this.#entries.values();
  }
  get size(): number {
    return this.#entries.size;
  }
  get contents(): Value[] {
    return [...this];
  }

  get(key: string | null | undefined, { strict = false } = {}): Value | undefined {
    const value = this.#entries.get(key ?? "");
    if (strict && value === undefined) throw new Error(`The key ${String(key)} does not exist in the collection.`);
    return value;
  }

  getName(name: string): Value | undefined {
    return this.find((value) => getProperty(value, "name") === name);
  }
  has(key: string): boolean {
    return this.#entries.has(key);
  }
  set(key: string, value: Value): this {
    this.#entries.set(key, value);
    return this;
  }
  delete(key: string): boolean {
    return this.#entries.delete(key);
  }
  clear(): void {
    this.#entries.clear();
  }
  keys(): IterableIterator<string> {
    return this.#entries.keys();
  }
  values(): IterableIterator<Value> {
    return this.#entries.values();
  }
  entries(): IterableIterator<[string, Value]> {
    return this.#entries.entries();
  }
  find(test: (value: Value) => unknown): Value | undefined {
    return this.contents.find(test);
  }
  filter(test: (value: Value) => unknown): Value[] {
    return this.contents.filter(test);
  }
  some(test: (value: Value) => unknown): boolean {
    return this.contents.some(test);
  }
  map<Result>(change: (value: Value, index: number) => Result): Result[] {
    return this.contents.map(change);
  }
  reduce<Result>(step: (result: Result, value: Value) => Result, first: Result): Result {
    return this.contents.reduce(step, first);
  }

  forEach(visit: (value: Value) => void): void {
    for (const value of this) visit(value);
  }

  toJSON(): Value[] {
    return this.contents;
  }
}
