import { combatantAt, markKey } from "../../core/features/combat/model";
import { remark } from "../../core/features/combat/moves";
import { COMBAT_LANE, writableCombat } from "../../core/features/combat/requests";
import { updateCombat } from "../../core/features/combat/update";
import { below } from "../../core/foundry/access";
import { oneOf, text } from "../../core/foundry/checks";
import { refuse, requireGm } from "../../core/foundry/refusal";
import { defineRequest } from "../../core/road/writer/requests";
import { checkMorale } from "../actions/morale";
import { INTENTS } from "../rules/turn-order";
import { exitMark, exitOf, intentMark } from "./sides";

/** Sets a combatant's intent. From a GM, it also brings back one who fled or surrendered. */
export const requestIntent = defineRequest({
  name: "intent",
  lane: COMBAT_LANE,
  data: { fight: text(), fighter: text(), intent: oneOf(INTENTS) },
  async handle({ fight: id, fighter: combatant, intent }, sender): Promise<void> {
    const combat = writableCombat(id);
    const owned = combatantAt(combat, combatant)?.testUserPermission(sender, "OWNER");
    if (!owned || (!sender.isGM && exitOf(combat, combatant))) refuse("DT.Refusal.NotAllowed");
    const marks = { [markKey(intentMark(combatant))]: intent, [markKey(exitMark(combatant))]: "" };
    await updateCombat(combat, () => remark(combat, marks, below("system.marks", marks)));
  },
});

/** The writer rolls, so two GMs who click together make one check. */
export const requestMorale = defineRequest({
  name: "morale",
  lane: COMBAT_LANE,
  data: { fight: text() },
  async handle({ fight: combat }, sender): Promise<void> {
    requireGm(sender);
    await checkMorale(writableCombat(combat));
  },
});
