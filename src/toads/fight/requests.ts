import { oneOf, text } from "../../core/checks";
import { below } from "../../core/documents/access";
import { fighterAt, markKey } from "../../core/fights/fight";
import { FIGHT_LANE, writableFight } from "../../core/fights/requests";
import { refuse, requireGm } from "../../core/refusal";
import { defineRequest } from "../../core/writer/requests";
import { loadActions } from "../actions/load";
import { INTENTS } from "../rules/turn-order";
import { exitMark, exitOf, intentMark } from "./sides";

/** Sets a fighter's intent. From a GM, it also brings back one who fled or surrendered. */
export const requestIntent = defineRequest({
  name: "intent",
  lane: FIGHT_LANE,
  data: { fight: text(), fighter: text(), intent: oneOf(INTENTS) },
  async handle({ fight: id, fighter, intent }, sender): Promise<void> {
    const fight = writableFight(id);
    const owned = fighterAt(fight, fighter)?.testUserPermission(sender, "OWNER");
    if (!owned || (!sender.isGM && exitOf(fight, fighter))) refuse("DT.Refusal.NotAllowed");
    const marks = { [markKey(intentMark(fighter))]: intent, [markKey(exitMark(fighter))]: "" };
    const { conduct } = await import("../../core/fights/conduct");
    await conduct(fight, ({ remark }) => remark(fight, marks, below("system.marks", marks)));
  },
});

/** The writer rolls, so two GMs who click together make one check. */
export const requestMorale = defineRequest({
  name: "morale",
  lane: FIGHT_LANE,
  data: { fight: text() },
  async handle({ fight }, sender): Promise<void> {
    requireGm(sender);
    await (await loadActions()).checkMorale(writableFight(fight));
  },
});
