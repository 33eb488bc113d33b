import { isActor } from "../../foundry/access";
import { anyActor, oneOf, text } from "../../foundry/checks";
import { refuse } from "../../foundry/refusal";
import { phrase, type Phrase } from "../../foundry/text";
import type { Outcome, Row } from "../../road/cards/outcome";
import { defineAction } from "../../road/cards/perform";
import { remove, substanceOf, type Change, type Embedded } from "../../road/changes/changes";
import { deleteForGood } from "../../windows/delete-for-good";

/** A removal is bookkeeping, so it counts as a cost, which waits for nobody's approval. */
function removalRow(target: Actor.Implementation | null, text: Phrase, change: Change): Row {
  return { id: "removal", target, text, timing: "cost", changes: [change] };
}

/** The card of anything that a bin or an X takes away. Its Undo is the way back. */
export function removalCard(target: Actor.Implementation | null, text: Phrase, change: Change): Outcome {
  return { title: phrase("DT.Removal.Title"), rows: [removalRow(target, text, change)] };
}

/** The row that takes away an item or an effect. It must still be there, so that the second of two cards is void. */
export function removing(actor: Actor.Implementation, type: Embedded, id: string): Row {
  const { name, _source } = (type === "Item" ? actor.items : actor.effects).get(id) ?? refuse("DT.Removal.Gone");
  const change = { ...remove(actor, type, id), expects: substanceOf(_source) };
  return removalRow(actor, phrase("DT.Removal.Loses", { name }), change);
}

export const discard = defineAction({
  id: "discard",
  actor: anyActor,
  mode: "gm",
  input: { type: oneOf(["Item", "ActiveEffect"]), id: text() },
  resolve: ({ actor, input: { type, id } }) => ({
    title: phrase("DT.Removal.Title"),
    rows: [removing(actor, type, id)],
  }),
});

/** What the bin beside an item or an effect does. */
export function removeOwned(owned: Item.Implementation | ActiveEffect.Implementation): Promise<unknown> {
  const { parent: actor, documentName: type, id, name } = owned;
  return isActor(actor) && !actor.pack ? discard({ actor, type, id }) : deleteForGood(name, () => owned.delete());
}
