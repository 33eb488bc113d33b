import { readNumber } from "../rules/numbers";
import { isActor, isItem } from "./access";
import { isData, type Data } from "./data";
import { ArgumentError } from "./refusal";
import { phrase } from "./text";

/** Returns a value from a macro, a card or the socket as its type, or throws an error that names it. */
export type Check<Value> = ((value: unknown, name: string) => Value) & Inferred;

/** TypeScript puts off a call that returns a bare function, and would infer `unknown` for an action's arguments. */
type Inferred = Partial<Record<"check", never>>;

export type Checks<Values> = { [Name in keyof Values]: Check<Values[Name]> };

function wrong(name: string, ...expected: Parameters<typeof phrase>): never {
  throw new ArgumentError(name, phrase(...expected));
}

export function whole(min: number, max: number): Check<number> {
  return (value, name) => {
    const number = typeof value === "string" ? readNumber(value) : value;
    const fits = typeof number === "number" && Number.isInteger(number) && number >= min && number <= max;
    return fits ? number : wrong(name, "DT.Argument.Whole", { min, max });
  };
}

/** Forgives letter case and spaces around the word. */
export function oneOf<const Word extends string>(words: readonly Word[]): Check<Word> {
  return (value, name) =>
    words.find((word) => typeof value === "string" && word.toLowerCase() === value.trim().toLowerCase()) ??
    wrong(name, "DT.Argument.OneOf", { words: [...words] });
}

export function text(max = 200): Check<string> {
  return (value, name) =>
    typeof value === "string" && value.length <= max ? value.trim() : wrong(name, "DT.Argument.Text", { max });
}

/** Text that is not blank. */
export function filled(max?: number): Check<string> {
  return (value, name) => text(max)(value, name) || wrong(name, "DT.Argument.Filled");
}

/** Named options; none when left out. */
export const someOptions: Check<Data> = (value, name) => {
  const options = value ?? {};
  return isData(options) ? options : wrong(name, "DT.Argument.Object");
};

/** True or false; false when left out. */
export const flag: Check<boolean> = (value, name) =>
  typeof (value ?? false) === "boolean" ? value === true : wrong(name, "DT.Argument.Flag");

export function optional<Value, Fallback = null>(check: Check<Value>, fallback?: Fallback): Check<Value | Fallback>;
export function optional(check: Check<unknown>, fallback: unknown = null): Check<unknown> {
  return (value, name) => (value === undefined || value === null ? fallback : check(value, name));
}

export function listOf<Value>(check: Check<Value>, max = 100): Check<Value[]> {
  return (value, name) => {
    const list: unknown = value instanceof Set ? [...value] : value;
    if (!Array.isArray(list) || list.length > max) wrong(name, "DT.Argument.List", { max });
    return list.map((entry, index) => check(entry, `${name}[${String(index)}]`));
  };
}

/** Keeps only the named entries of an object. */
export function shape<Values>(checks: Checks<Values>): Check<Values> {
  return (value, name) => {
    if (typeof value !== "object" || value === null) wrong(name, "DT.Argument.Object");
    const entries = Object.entries<Check<unknown>>(checks).map(([key, check]) => [
      key,
      check(Reflect.get(value, key), key),
    ]);
    return Object.fromEntries(entries) as Values;
  };
}

export const anyActor: Check<Actor.Implementation> = (value, name) =>
  isActor(value) ? value : wrong(name, "DT.Argument.Actor");

type Model = abstract new (...parameters: never[]) => object;
export type ActorOf<Data> = Actor.Implementation & { system: Data };
export type ItemOf<Data> = Item.Implementation & { system: Data };

/** Narrows a document by its data model. */
export function isA<Doc extends { system: unknown }, const Models extends Model[]>(
  document: Doc | null | undefined,
  ...models: Models
): document is Doc & { system: InstanceType<Models[number]> } {
  return models.some((model) => document?.system instanceof model);
}

export function actorOf<const Models extends Model[]>(...models: Models): Check<ActorOf<InstanceType<Models[number]>>> {
  return (value, name) => {
    const actor = anyActor(value, name);
    return isA(actor, ...models) ? actor : wrong(name, "DT.Argument.ActorType");
  };
}

export function itemOf<const Models extends Model[]>(...models: Models): Check<ItemOf<InstanceType<Models[number]>>> {
  return (value, name) => (isItem(value) && isA(value, ...models) ? value : wrong(name, "DT.Argument.Item"));
}
