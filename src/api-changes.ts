import * as change from "./core/road/changes/changes";
import * as hp from "./dogs/actions/changes";
import { anyActor, filled, oneOf, optional, someOptions, whole, type Check } from "./core/foundry/checks";
import type { Data } from "./core/foundry/data";
import { ArgumentError, Refusal } from "./core/foundry/refusal";
import { phrase, type Phrase, type Slots } from "./core/foundry/text";
import type { Change, Embedded, Holder, Limits } from "./core/road/changes/changes";
import { ledgerAt } from "./core/road/changes/ledger";
import { aCreature, type Creature } from "./dogs/models/creature";

/** What a module's behaviour builds its result from. Our own code is typed, and skips these checks. */

const LARGEST_AMOUNT = 1_000_000_000;

/** Halving a total is common, so a fraction is dropped rather than refused. `Infinity` means as much as can be. */
const anAmount: Check<number> = (value, name) => {
  if (value === Infinity || value === -Infinity) return Math.sign(value) * LARGEST_AMOUNT;
  return whole(-LARGEST_AMOUNT, LARGEST_AMOUNT)(typeof value === "number" ? Math.trunc(value) : value, name);
};

const aKind = oneOf(["Item", "ActiveEffect"]);

/** The stored maps, which take new entries. */
const MAPS = /^(wounds|marks)\.[^.]+$/;

function storedOn(document: unknown): Data {
  const ledger = document instanceof foundry.abstract.Document && ledgerAt(document.uuid);
  if (!ledger) throw new ArgumentError("document", phrase("DT.Argument.Holder"));
  return ledger.read();
}

/** A path to a stored value or, in a map such as `wounds`, to a new entry. */
function pathOn(document: Holder, given: unknown, fits: (stored: unknown) => boolean = () => true): string {
  const [stored, path] = [storedOn(document), filled()(given, "path")];
  const value = foundry.utils.getProperty(stored, path);
  if (fits(value) && (value !== undefined || MAPS.test(path))) return path;
  throw new ArgumentError("path", phrase("DT.Argument.Path"));
}

export const changes = {
  adjust(document: Holder, path: string, by: number, limits: Limits = {}): Change {
    const { min, max } = someOptions(limits, "limits");
    return change.adjust(
      document,
      pathOn(document, path, (stored) => typeof stored === "number"),
      anAmount(by, "by"),
      {
        ...limits,
        min: optional(anAmount)(min, "min") ?? undefined,
        max: optional(anAmount)(max, "max") ?? undefined,
      },
    );
  },
  set: (document: Holder, path: string, value: unknown, orElse?: Phrase): Change =>
    change.set(document, pathOn(document, path), value, orElse),
  unset: (document: Holder, path: string, orElse?: Phrase): Change =>
    change.unset(document, pathOn(document, path), orElse),
  add: (actor: Actor.Implementation, type: Embedded, data: object): Change =>
    change.add(anyActor(actor, "actor"), aKind(type, "type"), someOptions(data, "data")),
  remove: (actor: Actor.Implementation, type: Embedded, id: string): Change =>
    change.remove(anyActor(actor, "actor"), aKind(type, "type"), filled()(id, "id")),
  hurt: (actor: Creature, amount: number): Change[] => hp.hurt(aCreature(actor, "actor"), anAmount(amount, "amount")),
  heal: (actor: Creature, amount: number): Change[] => hp.heal(aCreature(actor, "actor"), anAmount(amount, "amount")),
};

export function checkedPhrase(key: string, slots: Slots = {}): Phrase {
  someOptions(slots, "slots");
  return phrase(filled(1000)(key, "key"), slots);
}

export function checkedRefusal(key: string, slots?: Slots): never {
  throw new Refusal(checkedPhrase(key, slots));
}
