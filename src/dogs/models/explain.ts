import { phrase, signed, t, type Phrase } from "../../core/foundry/text";
import type { Part, Strike, Sum } from "../rules";

function sourceOf({ source, name }: Part): Phrase | string {
  return name ?? phrase(`DOGS.Source.${source}`);
}

function termOf(part: Part): Phrase {
  const { source, name, value } = part;
  if (source === "base") return phrase("DOGS.Sum.Number", { value: Math.abs(value) });
  return phrase(name ? "DOGS.Sum.Item" : "DOGS.Sum.Term", { value: Math.abs(value), source: sourceOf(part) });
}

/** A sum's reasons in words: "10 + 2 light armour + 1 DEX". */
function reasonsFor({ parts: [first, ...rest] }: Pick<Sum, "parts">): Phrase {
  if (!first) return phrase("DOGS.Sum.Number", { value: 0 });
  const opening = first.value < 0 ? phrase("DOGS.Sum.Negative", { term: termOf(first) }) : termOf(first);
  return rest.reduce(
    (sum, part) => phrase(part.value < 0 ? "DOGS.Sum.Minus" : "DOGS.Sum.Plus", { sum, term: termOf(part) }),
    opening,
  );
}

/** "AC 13 = 10 + 2 light armour + 1 DEX", where `label` is the language key of "AC". */
export function explain(label: string, sum: Sum): Phrase {
  const [first, second] = sum.parts;
  const slots = { label: phrase(label), value: sum.value };
  // One reason makes no sum, and "3 = 3" reads as a riddle.
  if (second || (first && first.value !== sum.value))
    return phrase("DOGS.Sum.Equals", { ...slots, reasons: reasonsFor(sum) });
  if (!first || first.source === "base") return phrase("DOGS.Sum.Nothing", slots);
  return phrase("DOGS.Sum.Only", { ...slots, source: sourceOf(first) });
}

/** "AC 13", with no reasons. */
export function stated(label: string, value: number): string {
  return t("DOGS.Sum.Nothing", { label: t(label), value });
}

/** "d8 +2" */
export function damageText({ die, damage }: Strike): string {
  return t("DOGS.Sheet.Dice", { die, bonus: damage.value ? signed(damage.value) : "" });
}
