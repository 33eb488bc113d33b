import { reasonAgainst } from "../../foundry/refusal";
import { applyRows, cutOff, requireLive } from "./apply";
import { isCard, type Card } from "./card";
import { confirm } from "./confirm";

/** Has every holder note a card's rows, and applies none. A row that is on file is not forgotten while it waits. */
export async function fileCard(card: Card): Promise<void> {
  await reasonAgainst(async () => {
    requireLive(card);
    await applyRows(card, await confirm(card, game.user), () => false);
  });
}

/** Call before a new card. A GM whose line has come back without a reload files what it had left half filed. */
export async function fileCutOff(): Promise<void> {
  for (const id of game.user.isGM ? [...cutOff] : []) {
    cutOff.delete(id);
    const card = game.messages.get(id);
    // If it fails again it is noted again, and must not hold up other cards.
    if (isCard(card)) await Promise.allSettled([fileCard(card)]);
  }
}
