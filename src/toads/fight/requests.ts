import { oneOf, text } from "../../core/checks";
import { fighterAt, markPath } from "../../core/fights/fight";
import { writableFight, lane } from "../../core/fights/requests";
import { refuse } from "../../core/refusal";
import { defineRequest } from "../../core/writer/requests";
import { INTENTS } from "../rules/turn-order";
import { exitMark, exitOf, intentMark } from "./sides";

/** Sets a fighter's intent. From a GM, it also brings back one who fled or surrendered. */
export const requestIntent = defineRequest({
  name: "intent",
  lane,
  data: { fight: text(), fighter: text(), intent: oneOf(INTENTS) },
  async handle({ fight: id, fighter, intent }, sender): Promise<void> {
    const fight = writableFight(id);
    const owned = fighterAt(fight, fighter)?.testUserPermission(sender, "OWNER");
    if (!owned || (!sender.isGM && exitOf(fight, fighter))) refuse("DT.Refusal.NotAllowed");
    const marks = { [markPath(intentMark(fighter))]: intent, [markPath(exitMark(fighter))]: "" };
    const { remark } = await import("../../core/fights/conduct");
    await remark(fight, marks);
  },
});

/** The writer rolls, so two GMs who click together make one check. */
export const requestMorale = defineRequest({
  name: "morale",
  lane,
  data: { fight: text() },
  async handle({ fight }, sender): Promise<void> {
    if (!sender.isGM) refuse("DT.Refusal.GmOnly");
    await (await import("./actions")).checkMorale(writableFight(fight));
  },
});
