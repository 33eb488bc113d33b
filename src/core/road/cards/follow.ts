import { hooks, SETTING_CHANGED, writesTo } from "../../foundry/hooks";
import { chatLog } from "../../foundry/undeclared";
import { ledgerAt } from "../changes/ledger";
import { isCard, type Card } from "./card";
import { cardView } from "./view";

interface Changed {
  uuid: string;
  parent: Changed | null;
}

/** How many of the newest drawn cards follow changes to sheets. It keeps an action's cost flat however long the log. */
const FOLLOWED = 30;

/** What each followed card last showed, so that only one that would look different is redrawn. */
const shown = new Map<Card, string>();
const stale = new Set<Card>();

export function follow(card: Card, view: object): void {
  shown.set(card, JSON.stringify(view));
  if (shown.size <= FOLLOWED) return;
  shown.delete([...shown.keys()].reduce((oldest, each) => (each.timestamp < oldest.timestamp ? each : oldest)));
}

const redrawStale = foundry.utils.debounce(() => {
  for (const card of stale) {
    if (!game.messages.has(card.id) || !card.isContentVisible) shown.delete(card);
    else if (shown.get(card) !== JSON.stringify(cardView(card))) void chatLog().updateMessage(card);
  }
  stale.clear();
}, 10);

function refresh(cards: Iterable<Card>): void {
  for (const card of cards) stale.add(card);
  redrawStale();
}

/** A card with no actor is the GM's, and may have buttons for anyone. */
function refreshAround(document: Changed | null): void {
  const uuids = new Set<string>();
  for (let each = document; each; each = each.parent) uuids.add(each.uuid);
  const named = ({ system: { actor, targets } }: Card): boolean =>
    !actor || [actor, ...targets].some((uuid) => uuids.has(uuid));
  refresh([...shown.keys()].filter(named));
}

/** The newest receipt names the card that has just changed, which may be too old to be followed. */
function refreshLastFiled({ uuid }: Changed): void {
  const [id = ""] = ledgerAt(uuid)?.receipts.kept.at(-1)?.key.split("-") ?? [];
  const card = game.messages.get(id);
  if (isCard(card)) refresh([card]);
}

/** A card's state lives in receipts on other documents, so Foundry does not know when to redraw it. */
export function followDocuments(): void {
  for (const name of writesTo("Actor", "Item", "ActiveEffect", "ChatMessage")) hooks.on(name, refreshAround);
  for (const name of [...writesTo("Combat"), SETTING_CHANGED, "deleteToken", "userConnected"])
    hooks.on(name, () => refresh(shown.keys()));
  for (const name of ["Actor", "Item", "Combat"]) hooks.on(`update${name}`, refreshLastFiled);
}
