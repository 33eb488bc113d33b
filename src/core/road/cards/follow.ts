import { isData } from "../../foundry/data";
import { hooks, SETTING_CHANGED, writesTo } from "../../foundry/hooks";
import { chatLog } from "../../foundry/undeclared";
import { ledgerAt, receiptsPath, worldLedgers } from "../changes/ledger";
import { cardOfKey, keysCancelledBy } from "../changes/receipts";
import { isCard, type Card } from "./card";
import { cardView } from "./view";

interface Changed {
  uuid: string;
  parent: Changed | null;
}

/** How many of the newest drawn cards follow changes to sheets. It keeps an action's cost flat however long the log. */
const FOLLOWED = 30;

/** What each drawn card last showed, so that only one that would look different is redrawn. */
const shown = new WeakMap<Card, string>();
const followed = new Set<Card>();
const stale = new Set<Card>();

export function follow(card: Card, view: object): void {
  shown.set(card, JSON.stringify(view));
  followed.add(card);
  if (followed.size <= FOLLOWED) return;
  const log: unknown[] = game.messages.contents;
  followed.delete(
    [...followed].reduce((oldest, each) => (log.lastIndexOf(each) < log.lastIndexOf(oldest) ? each : oldest)),
  );
}

const redrawStale = foundry.utils.debounce(() => {
  for (const card of stale) {
    if (!game.messages.has(card.id) || !card.isContentVisible) followed.delete(card);
    else if (shown.get(card) !== JSON.stringify(cardView(card))) void chatLog().updateMessage(card);
  }
  stale.clear();
}, 10);

export function refresh(cards: Iterable<unknown>): void {
  for (const card of cards) if (isCard(card) && shown.has(card)) stale.add(card);
  redrawStale();
}

/** A card with no actor is the GM's, and may have buttons for anyone. */
function refreshAround(document: Changed | null): void {
  const uuids = new Set<string>();
  for (let each = document; each; each = each.parent) uuids.add(each.uuid);
  const named = ({ system: { actor, targets } }: Card): boolean =>
    !actor || [actor, ...targets].some((uuid) => uuids.has(uuid));
  refresh([...followed].filter(named));
}

/** However old they are, the cards whose receipts were written or dropped, and those that they cancel. */
function refreshFiled({ uuid }: Changed, changed: object): void {
  const written = foundry.utils.getProperty(changed, `${receiptsPath(uuid)}.cards`);
  if (!isData(written)) return;
  const ids = Object.keys(written).map((key) => key.replace("-=", ""));
  const cards = ledgerAt(uuid)?.receipts.cards;
  const cancelled = ids.flatMap((id) => cards?.[id]?.entries.flatMap(keysCancelledBy) ?? []).map(cardOfKey);
  refresh([...ids, ...cancelled].map((id) => game.messages.get(id)));
}

function refreshRecords(): void {
  const ids = [...worldLedgers.values()].flatMap(({ receipts }) => Object.keys(receipts.cards));
  refresh(ids.map((id) => game.messages.get(id)));
}

/** A card's state lives in receipts on other documents, so Foundry does not know when to redraw it. */
export function followDocuments(): void {
  for (const name of writesTo("Actor", "Item", "ActiveEffect", "ChatMessage")) hooks.on(name, refreshAround);
  for (const name of [...writesTo("Combat"), SETTING_CHANGED, "deleteToken", "userConnected"])
    hooks.on(name, () => refresh(followed));
  for (const name of ["Actor", "Item", "Combat"]) hooks.on(`update${name}`, refreshFiled);
  hooks.on(SETTING_CHANGED, refreshRecords);
}
