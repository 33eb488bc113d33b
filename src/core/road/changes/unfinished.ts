import { itemAt } from "../../foundry/access";
import { refuse } from "../../foundry/refusal";
import { embeddedAt } from "./embedded";
import { ledgerAt, ledgerOf, type Ledger } from "./ledger";
import type { Receipt } from "./receipts";
import { awaitedBy, undeleted } from "./strays";

/** Refuses to touch an item or effect that some other card has half made, while that card can be finished. */
export function requireNoStray(owner: Ledger, path: string, isOurs: (card: string) => boolean): void {
  const { card, holders } = awaitedBy(owner, path) ?? {};
  if (card && !isOurs(card) && Array.isArray(holders) && holders.every((holder) => ledgerAt(String(holder))))
    refuseUnfinished(owner, path);
}

/** An item that another card has half made or half deleted could otherwise be had twice, or lose what is written to it. */
export function requireSoundItem(uuid: string, isOurs: (card: string) => boolean): void {
  const item = itemAt(uuid);
  const [owner, path] = [ledgerOf(item?.parent), `Item.${item?.id ?? ""}`];
  if (!owner) return;
  if (undeleted(owner).includes(path) && !isOurs(owner.receipts.deleting.card)) refuseUnfinished(owner, path);
  requireNoStray(owner, path, isOurs);
}

function refuseUnfinished(owner: Ledger, path: string): never {
  refuse("DT.Refusal.Unfinished", { name: embeddedAt(owner, path)?.name ?? "" });
}

/** Whether another holder has one of its rows on file, and differs over whether it applies. */
export function isHalfDone({ id: card, entries }: Receipt): boolean {
  return entries.some(({ id, state, holders }) =>
    holders
      .flatMap((holder) => ledgerAt(holder)?.receipts.cards[card]?.entries ?? [])
      .some((other) => other.id === id && (other.state === "applied") !== (state === "applied")),
  );
}
