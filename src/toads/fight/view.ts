import { fighterAt, fightersOf, stateOf, type Fight, type Fighter } from "../../core/fights/fight";
import type { Button, FighterView, FightView, Note } from "../../core/fights/game-views";
import { say, t } from "../../core/text";
import { toadAttack } from "../actions/attack";
import { flee } from "../actions/flee";
import { moraleReasons, yetToCheck } from "../actions/morale";
import { oddsText } from "../actions/pool";
import { recover } from "../actions/recover";
import { woundName } from "../actions/wounds";
import { isCreature, type Creature } from "../models/creature";
import { recoveryFor } from "../rules";
import { INTENTS, phaseOf, type Intent, type Side } from "../rules/turn-order";
import { requestIntent, requestMorale } from "./requests";
import { exitOf, firstSide, intentOf, isStanding, sideOf } from "./sides";

const ICONS: Record<Intent, string> = {
  recover: "heart-pulse",
  missile: "bullseye",
  move: "shoe-prints",
  flee: "person-running",
  melee: "hand-fist",
};

export function fightView(fight: Fight): FightView {
  const first = firstSide(fight);
  const acting = fighterAt(fight, stateOf(fight).acting);
  const sides: Side[] = first === "monsters" ? ["monsters", "toads"] : ["toads", "monsters"];
  const playing = acting ? sideOf(acting) : "recap";
  const now = fight.started && first ? playing : "declare";
  const steps = ["declare", ...sides, "recap"].map((step) => ({
    label: t(`TOADS.Fight.Step.${step}`),
    current: step === now,
  }));
  if (now === "declare") return { steps, ...declaring(fight) };
  if (!acting) return { steps, lines: sides.map((side) => recap(fight, side)) };
  const phase = acting.visible ? `TOADS.Fight.Phase.${phaseOf(intentOf(fight, acting))}` : "DT.Fight.Hidden";
  return { steps, lines: [{ text: t(`TOADS.Fight.Now.${sideOf(acting)}`, { phase: t(phase) }) }] };
}

function declaring(fight: Fight): FightView {
  const prompt = { text: t("TOADS.Fight.Declare") };
  const reasons = game.user.isGM && fight.started && yetToCheck(fight).length ? moraleReasons(fight) : [];
  const run = (): unknown => requestMorale({ fight: fight.id ?? "" });
  return {
    lines: [prompt, ...reasons.map((reason) => ({ text: say(reason), icon: "flag", alarm: true }))],
    buttons: reasons.length ? [{ id: "morale", label: t("TOADS.Morale.Check"), run }] : [],
  };
}

function recap(fight: Fight, side: Side): Note {
  const fighters = fightersOf(fight).filter((fighter) => fighter.visible && sideOf(fighter) === side);
  const news = fighters.flatMap((fighter) => {
    const state = fateOf(fight, fighter) ?? woundsOf(fighter);
    return state ? t("TOADS.Fight.Recap.Fighter", { name: fighter.name, state: state.text }) : [];
  });
  return {
    text: t(news.length ? "TOADS.Fight.Recap.Side" : "TOADS.Fight.Recap.Unhurt", {
      side: t(`TOADS.Fight.Step.${side}`),
      standing: fighters.filter((fighter) => isStanding(fight, fighter)).length,
      of: fighters.length,
      news,
    }),
  };
}

function fateOf(fight: Fight, fighter: Fighter): Note | null {
  if (isStanding(fight, fighter)) return null;
  const fate = fighter.isDefeated ? "dead" : (exitOf(fight, fighter.id) ?? "down");
  return { text: t(`TOADS.Fight.Fate.${fate}`), alarm: fate === "down" };
}

function woundsOf({ actor }: Fighter): Note | null {
  const wounds = isCreature(actor) ? actor.system.woundList : [];
  const text = t(wounds.length === 1 ? "TOADS.Fight.Wound" : "TOADS.Fight.Wounds", { count: wounds.length });
  return wounds.length ? { text, icon: "droplet", ...(actor?.isOwner && { hint: say(wounds.map(woundName)) }) } : null;
}

export function fighterView(fight: Fight, fighter: Fighter): FighterView {
  const { id, actor, isOwner, isDefeated } = fighter;
  const intent = intentOf(fight, fighter);
  const fate = fateOf(fight, fighter);
  const side = t(`TOADS.Fight.Step.${sideOf(fighter)}`);
  const phase = t(`TOADS.Fight.Phase.${phaseOf(intent)}`);
  const declare = (chosen: Intent) => (): unknown =>
    requestIntent({ fight: fight.id ?? "", fighter: id, intent: chosen });
  const view: FighterView = {
    heading: firstSide(fight) ? t("TOADS.Fight.Heading", { side, phase }) : side,
    notes: [woundsOf(fighter), fate].flatMap((note) => note ?? []),
  };
  if (game.user.isGM && !isDefeated && exitOf(fight, id)) {
    return { ...view, buttons: [{ id: "rejoin", label: t("TOADS.Fight.Rejoin"), run: declare("melee") }] };
  }
  if (fate) return view;
  const choices = INTENTS.map((each) => ({
    id: each,
    label: t(`TOADS.Fight.Intent.${each}`),
    icon: ICONS[each],
    pressed: each === intent,
    run: declare(each),
  }));
  const acts = isOwner && isCreature(actor) && id === stateOf(fight).acting;
  return {
    ...view,
    badge: { text: t(`TOADS.Fight.Intent.${intent}`), icon: ICONS[intent] },
    choices: isOwner ? choices : [],
    buttons: acts ? turnButtons(actor, intent) : [],
  };
}

/** What the fighter whose turn it is can do about their intent. */
function turnButtons(actor: Creature, intent: Intent): Button[] {
  const { system } = actor;
  switch (intent) {
    case "move":
      return [];
    case "flee":
      return [
        {
          id: "test",
          label: t("TOADS.Fight.Flee", { odds: oddsText(system.pool("flee")) }),
          run: () => flee({ actor }),
        },
      ];
    case "recover":
      return system.woundList
        .filter((wound) => recoveryFor(wound, wound.fight, system.fight) === "turn")
        .map((wound) => ({
          id: wound.id,
          label: t("TOADS.Fight.Recover", {
            wound: woundName(wound),
            odds: oddsText(system.pool("recover"), wound.value),
          }),
          run: () => recover({ actor, wound: wound.id }),
        }));
    default:
      return attackButtons(actor, intent === "missile");
  }
}

function attackButtons(actor: Creature, ranged: boolean): Button[] {
  const buttons = actor.system.gear
    .filter(({ system }) => system.attackSkill !== null && system.traits.ranged === ranged)
    .map((item) => ({ id: item.uuid, label: t("DT.Fight.Attack", { name: item.name }), run: () => item.use() }));
  const unarmed = { id: "unarmed", label: t("DT.Fight.Unarmed"), run: (): unknown => toadAttack({ actor }) };
  return buttons.length || ranged ? buttons : [unarmed];
}
