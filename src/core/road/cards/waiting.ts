import { listOf, text } from "../../foundry/checks";
import { idOf } from "../../foundry/ids";
import { isRefusal } from "../../foundry/refusal";
import { phrase, type Phrase } from "../../foundry/text";
import { rehearse } from "../changes/batch";
import { CARD_LANE, inLane } from "../writer/lanes";
import { requireLive, whyOutOfReach } from "./apply";
import { isCard, type Card } from "./card";
import { fileCard } from "./filing";
import type { Offer } from "./outcome";
import { defineAction } from "./perform";
import { isUnfinished, isOpen, rowsIfReadable, rowsOf, type LiveRow } from "./rows";

/** A suggested target, or a choice, waits for its owner and not for the GM. */
function waitingRows(card: Card): LiveRow[] {
  try {
    const rows = rowsOf(card).filter(
      (row) =>
        isUnfinished(row) ||
        (row.state === "waiting" && row.holders.length && row.timing !== "click" && !whyOutOfReach(card, row)),
    );
    if (rows.length) requireLive(card);
    rehearse(rows.flatMap(({ begun, changes }) => (begun ? [] : changes)));
    return rows;
  } catch (error) {
    if (isRefusal(error)) return [];
    throw error;
  }
}

function stillWaiting(ids: string[]): Card[] {
  const messages: unknown[] = ids.map((id) => game.messages.get(id));
  return messages.filter(isCard).filter((card) => waitingRows(card).length);
}

function describe(card: Card): Phrase {
  const results = waitingRows(card).map(({ name, text, state }) => {
    const result = name ? phrase("DT.Waiting.Row", { name, text }) : text;
    return state === "undone" ? phrase("DT.Card.UndoRow", { text: result }) : result;
  });
  return phrase("DT.Waiting.Result", { speaker: card.alias, title: card.system.outcome.title, results });
}

async function applyWaiting(cards: Card[]): Promise<void> {
  for (const card of cards) {
    // An undo that was cut off is finished as an undo.
    for (const { id, state } of waitingRows(card)) if (state === "undone") await card.undo(id);
    const rows = waitingRows(card).filter(({ state }) => state === "waiting");
    // The whole card at once costs fewer writes, but would also apply what was undone or waits for its owner.
    if (rows.length && rows.length === rowsOf(card).filter(isOpen).length) await card.apply();
    else for (const { id } of rows) await card.apply(id);
  }
}

/** The GM's list of what happened while they were away, with a button for each result and one for all. */
export const waitingResults = defineAction({
  id: "waitingResults",
  mode: "gm",
  input: { cards: listOf(text(), Infinity) },
  resolve: ({ input }) => ({
    title: phrase("DT.Waiting.Title"),
    lines: stillWaiting(input.cards).map((card) => ({ text: describe(card) })),
  }),
  offers({ input }): Offer[] {
    const cards = stillWaiting(input.cards);
    const offer = (id: string, label: Phrase, some: Card[]): Offer => ({
      id,
      label,
      actor: null,
      run: () => applyWaiting(some),
    });
    const each = cards.map((card) => offer(card.id, phrase("DT.Waiting.ApplyOne", { result: describe(card) }), [card]));
    return cards.length ? [offer("all", phrase("DT.Card.ApplyAll"), cards), ...(cards.length > 1 ? each : [])] : [];
  },
});

/** Files the cards that no GM has heard of, before anything changes under them. Once filed they are no longer news. */
export async function tellOfWaiting(messages: unknown[]): Promise<void> {
  const isNews = (card: Card): boolean =>
    rowsIfReadable(card).some((row) => isUnfinished(row) || (row.state === "waiting" && row.unfiled.length));
  const news = messages.filter(isCard).filter(isNews);
  for (const card of news) await inLane(CARD_LANE, () => fileCard(card));
  const waiting = stillWaiting(news.map(({ id }) => id));
  const cards = waiting.map(({ id }) => id);
  // A card that waits again, this time to be undone, is news again.
  const undoing = waiting.flatMap(waitingRows).flatMap(({ state, key }) => (state === "undone" ? key : []));
  if (cards.length) await waitingResults({ cards, cardId: idOf("waiting", ...cards, ...undoing) });
}
