import { storedSystem } from "../../foundry/access";
import { isData } from "../../foundry/data";
import { actorType } from "../../foundry/games";
import { knowledgeOf } from "../../foundry/secrets";
import { SYSTEM_ID } from "../../foundry/system";
import { ledgerOf } from "../../road/changes/ledger";
import { inForce } from "../../road/changes/receipts";
import { drawn, tokensOf } from "../../road/tokens";
import { decorate } from "./decorate";

/** A few words that float over a token. */
export interface Float {
  text: string;
  good: boolean;
}

export interface Health<Stored> {
  /** Where it is stored, below `system`. */
  key: string;
  /** `told` is for a viewer who may not know the actor's numbers: it lists those that open cards have just shown. */
  describe(before: Stored, after: Stored, told?: unknown[]): Float | null;
}

declare module "../../foundry/games" {
  interface ActorType {
    health: Health<unknown>;
  }
}

const [GOOD, BAD] = ["#8fe388", "#ff8a75"];

/** One write can update several actors, and they share its options. */
function notePath({ id }: Actor.Implementation): string {
  return `${SYSTEM_ID}.before.${id}`;
}

/** Call before an update. Its options go to every client, and tell them what it has replaced. */
export function noteHealth(actor: Actor.Implementation, changed: object, options: object): void {
  const key = actorType(actor)?.health.key;
  if (!key || foundry.utils.getProperty(changed, `system.${key}`) === undefined) return;
  // Rows that are applied later have a higher order than this count.
  const before = { health: storedSystem(actor)[key], count: ledgerOf(actor)?.receipts.count ?? 0 };
  foundry.utils.setProperty(options, notePath(actor), before);
}

/** A phrase's slots may hold other phrases. */
function valuesIn(words: unknown): unknown[] {
  return isData(words) ? Object.values(words).flatMap(valuesIn) : [words];
}

function toldSince(actor: Actor.Implementation, count: number): unknown[] {
  const receipts = ledgerOf(actor)?.receipts;
  const rows = receipts ? inForce(receipts) : [];
  // A row that is re-applied with nothing in between keeps its old order.
  const fresh = rows.filter(({ entry }) => entry.order > count || entry.undoneAt === count);
  return fresh.flatMap(({ receipt, entry }) => (receipt.secret ? [] : valuesIn(entry.text)));
}

export function floatOver({ center }: foundry.canvas.placeables.Token.Implementation, { text, good }: Float): unknown {
  const style = { fill: good ? GOOD : BAD, fontSize: 32, stroke: 0, strokeThickness: 4, jitter: 0.25 };
  return canvas.interface?.createScrollingText(center, text, style);
}

/** Call on every client after an update. It follows the data, so a card, an undo and an edit by hand all show. */
export function floatHealth(actor: Actor.Implementation, options: object): void {
  void decorate(() => {
    const before = foundry.utils.getProperty(options, notePath(actor));
    const health = actorType(actor)?.health;
    if (!isData(before) || !health) return;
    const { present, numbers } = knowledgeOf(actor, game.user);
    const told = numbers ? undefined : toldSince(actor, Number(before.count));
    const float = present && health.describe(before.health, storedSystem(actor)[health.key], told);
    if (!float) return;
    const tokens = tokensOf(actor, game.scenes.viewed)
      .filter((token) => token.actor?.uuid === actor.uuid && !token.hidden && !token.isSecret)
      .flatMap((token) => drawn(token) ?? []);
    return Promise.all(tokens.map((token) => floatOver(token, float)));
  });
}
