import { someOptions, text } from "../../foundry/checks";
import { phrase } from "../../foundry/text";
import type { Offer, Outcome } from "../../road/cards/outcome";
import { defineAction } from "../../road/cards/perform";
import type { StoredCombatant } from "./model";
import { tokenFields } from "./tokens";

/** A card's rows cannot make a combatant, so the way back is an offer, which stands while the combat lacks them. */
export const leftCombat = defineAction({
  id: "leftCombat",
  mode: "gm",
  input: { combat: text(), name: text(1000), combatant: someOptions },
  resolve: ({ input: { name } }): Outcome => ({
    title: phrase("DT.Removal.Title"),
    lines: [{ text: phrase("DT.Removal.LeftFight", { name }) }],
  }),
  offers({ input }): Offer[] {
    const combat = game.combats.get(input.combat);
    const { actorId, tokenId, sceneId } = input.combatant;
    const token = game.scenes.get(String(sceneId))?.tokens.get(String(tokenId));
    // A row goes with its token, and is hidden with it.
    if (tokenId && !token) return [];
    const row = { ...input.combatant, ...(token && tokenFields(token)) };
    if (!combat || combat.combatants.some((each) => each.actorId === actorId && each.tokenId === tokenId)) return [];
    const run = (): unknown => combat.createEmbeddedDocuments("Combatant", [row], { keepId: true });
    return [{ id: "back", label: phrase("DT.Removal.PutBack"), actor: null, run }];
  },
});

/** What the X on a combatant's row does. The card comes first, so that nobody goes without a way back. */
export async function removeCombatant(combatant: StoredCombatant): Promise<void> {
  const { parent, name } = combatant;
  if (await leftCombat({ combat: parent.id, name, combatant: combatant.toObject() })) await combatant.delete();
}
