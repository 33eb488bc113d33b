import { actorAt, embed, storedSystem, updateDocument } from "../../foundry/access";
import { text } from "../../foundry/checks";
import { same } from "../../foundry/data";
import { gameOf } from "../../foundry/games";
import { refuse } from "../../foundry/refusal";
import { phrase } from "../../foundry/text";
import { defineAction } from "../../road/cards/perform";
import { remove, swap } from "../../road/changes/changes";
import { ledgerAt } from "../../road/changes/ledger";
import { isDerived } from "../../road/conditions";
import { isBaseActor } from "../../road/tokens";

/** With no map an opponent fights as itself. Once it has tokens it is only their base, and must not pass on its harm. */

/** Each stored value that differs from an unhurt creature's: its path, what it is, and what it would be. */
function hurtsOf(actor: Actor.Implementation): (readonly [string, unknown, unknown])[] {
  const stored = storedSystem(actor);
  return Object.entries(gameOf(actor)?.combat.unhurt(actor) ?? {})
    .map(([path, unhurt]) => [path, stored[path], unhurt] as const)
    .filter(([, now, unhurt]) => !same(now, unhurt));
}

/** Those that only show defeat come and go by themselves. */
function conditionsOf({ effects }: Actor.Implementation): ActiveEffect.Implementation[] {
  return effects.filter((effect) => effect.statuses.size > 0 && !isDerived(effect));
}

export const afresh = defineAction({
  id: "afresh",
  mode: "gm",
  input: { base: text() },
  resolve({ input }) {
    const base = actorAt(input.base) ?? refuse("DT.Refusal.Gone");
    // The harm may have passed to a token, so the cards that dealt it can no longer be undone here.
    const changes = [
      ...hurtsOf(base).map((hurt) => swap(base, ...hurt)),
      ...conditionsOf(base).map(({ id }) => remove(base, "ActiveEffect", id ?? "")),
    ];
    const text = phrase("DT.Fight.Afresh.Row", { name: base.name });
    return { title: phrase("DT.Fight.Afresh.Title"), rows: [{ id: "mend", text, timing: "cost", changes }] };
  },
});

/** Call when it gets a token or loses its row. `heir` is the token that it fights on as, which takes over the harm. */
export async function startAfresh(
  base?: Actor.Implementation | null,
  heir?: TokenDocument.Implementation,
): Promise<void> {
  // Harm that no card dealt was typed by a GM, who means its tokens to have it.
  if (!base || !isBaseActor(base) || !ledgerAt(base.uuid)?.receipts.count) return;
  const [hurts, conditions] = [hurtsOf(base), conditionsOf(base).map((effect) => effect.toObject())];
  // So was a condition on one that is unhurt and in no fight, such as a ghost's invisibility.
  if (!hurts.length && !(heir && conditions.length)) return;
  if (!(await afresh({ base: base.uuid })) || !heir?.actor) return;
  if (hurts.length)
    await updateDocument(heir.actor, { system: Object.fromEntries(hurts.map(([path, now]) => [path, now])) });
  if (conditions.length) await embed(heir.actor, "ActiveEffect", conditions, {});
}
