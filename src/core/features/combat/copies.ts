import { listOf, text } from "../../foundry/checks";
import { SYSTEM_ID } from "../../foundry/system";
import { phrase } from "../../foundry/text";
import type { Offer, Outcome } from "../../road/cards/outcome";
import { defineAction } from "../../road/cards/perform";
import { combatOf } from "./model";

/** The flag that holds the id of the combat that an actor was copied for. */
export const COPIED_FOR = "copiedFor";

/** Those that are still in the world and in no other combat. */
function spareCopies(combat: string): Actor.Implementation[] {
  return game.actors.filter(
    (actor) => foundry.utils.getProperty(actor, `flags.${SYSTEM_ID}.${COPIED_FOR}`) === combat && !combatOf(actor),
  );
}

export const leftovers = defineAction({
  id: "leftovers",
  mode: "gm",
  input: { fight: text(), names: listOf(text(1000), Infinity) },
  resolve: ({ input: { names } }): Outcome => ({
    title: phrase("DT.Fight.Copies.Title"),
    lines: [{ text: phrase("DT.Fight.Copies.Line", { names }) }],
  }),
  offers({ input }): Offer[] {
    const ids = spareCopies(input.fight).flatMap(({ id }) => id ?? []);
    const label = phrase("DT.Fight.Copies.Delete", { count: ids.length });
    return ids.length ? [{ id: "delete", label, actor: null, run: () => Actor.deleteDocuments(ids) }] : [];
  },
});

/** Deleting cannot be undone, so it is only ever offered. */
export async function offerToClear({ id }: Combat.Implementation): Promise<void> {
  const names = spareCopies(id ?? "").map(({ name }) => name);
  if (names.length) await leftovers({ fight: id, names });
}
