import { differences, look, type Shown } from "../support";
import { PRICE } from "./dogs";
import type { Evening } from "./evening";

export function demand(holds: unknown, otherwise: string): void {
  if (!holds) throw new Error(otherwise);
}

export function demandSame(before, after, otherwise: string, ignored?: (line: string) => boolean): void {
  const changed = differences(before, after).filter((line) => !ignored?.(line));
  demand(!changed.length, [otherwise, ...changed].join("\n  "));
}

export async function lookAtAll({ cards }: Evening): Promise<Map<string, Shown>> {
  return new Map(await Promise.all(cards.map(async (card) => [card.id, await look(card)] as const)));
}

/** Everyone's coins, levels, things and beasts, added up. */
function totals(state: object): Record<string, number> {
  const sums = { coins: 0, level: 0, Rope: 0, Gadget: 0, Mule: 0 };
  for (const key in state) {
    if (/Mule \d\.employer$/.test(key) && state[key]) sums.Mule += 1;
    const [, count, thing] = /^[\w ]+(?:\.(coins|level)|\/(.+) \w+\.quantity)$/.exec(key) ?? [];
    if (count ?? thing) sums[count ?? thing] = (sums[count ?? thing] ?? 0) + state[key];
  }
  return sums;
}

const USES_UP = "Uses up one ";

/** Only a hand edit, or a row that shows as applied, may add to the totals or take from them. */
export function demandConserved(evening: Evening, shown: Map<string, Shown>): void {
  const due = totals(evening.start);
  for (const [name, count] of Object.entries(evening.edit?.adds ?? {})) due[name] += count;
  for (const [id, { rows }] of shown) {
    const call = evening.calls.get(id);
    const { action, behaviour, quantity } = call ?? {};
    // What was used up stays so when the rest of its stack is deleted, and its row with it.
    const using = rows.find(({ text }) => text.startsWith(USES_UP));
    if (using && using.state !== "gone") call.usedUp = using.state === "applied";
    if (call?.usedUp) due[using.text.slice(USES_UP.length)] -= 1;
    const applied = rows.filter(({ state }) => state === "applied");
    if (!applied.length) continue;
    if (action === "buy") {
      due.coins -= PRICE * quantity;
      due[/Rope|Mule/.exec(applied[0].text)[0]] += quantity;
    }
    // What one purse pays another adds nothing.
    if (action === "pay" || action === "settleJob")
      for (const { text } of applied) due.coins += Number(/gets (\d+) coins?$/.exec(text)?.[1] ?? 0);
    if (action === "sell") {
      const [, count = 1, ware, takings] = /sells (?:(\d+) × )?(.+) for (\d+)/.exec(applied[0].text);
      due.coins += Number(takings);
      due[ware] -= Number(count);
    }
    if (action === "levelUp") due.level += 1;
    if (action === "discard") {
      const [{ text, changes }] = evening.table.gm.game.messages.get(id).system.outcome.rows;
      const { quantity } = changes[0].expects;
      if (quantity) due[text.slots.name] -= quantity;
    }
    if (behaviour === "makeItem") due.Gadget += applied.filter(({ text }) => text.includes("Gadget")).length;
  }
  const none = Object.fromEntries(Object.keys(due).map((name) => [name, 0]));
  demandSame(due, { ...none, ...totals(evening.table.state()) }, "The totals are not what the cards account for:");
}

/** Undoes a card. A refusal must say why, and change nothing. Gives its words, or null if the card was undone. */
export async function undoOrRefuse(evening: Evening, card): Promise<string | null> {
  const { table } = evening;
  const [before, told] = [table.state(), table.gm.preview.notifications.length];
  const done = await card.undo();
  await table.idle();
  evening.story.push(`undo ${evening.name(card)}${done ? "" : ": refused"}`);
  if (done) return null;
  demandSame(before, table.state(), "A refused undo changed something:");
  const words = table.gm.preview.notifications.slice(told).map(({ message }) => message);
  demand(words.length, "An undo was refused without a word.");
  return words.join(" ");
}

/** Undoes every card in a random order, and those that are refused again, until none will go. Gives their refusals. */
export async function undoAll(evening: Evening, pick): Promise<string[]> {
  for (let left = evening.cards; ;) {
    const [count, refused] = [left.length, new Map()];
    while (left.length) {
      const [card] = left.splice(left.indexOf(pick(left)), 1);
      const refusal = await undoOrRefuse(evening, card);
      if (refusal) refused.set(card, refusal);
    }
    left = [...refused.keys()];
    if (left.length && left.length < count) continue;
    // A card whose every holder has been deleted has nothing left to undo.
    const refusals = [];
    for (const card of left) if ((await look(card)).states.includes("applied")) refusals.push(refused.get(card));
    return refusals;
  }
}
