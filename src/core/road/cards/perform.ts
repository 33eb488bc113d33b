import { isActor, isItem, nameOf } from "../../foundry/access";
import { oneOf, optional, text } from "../../foundry/checks";
import type { Options } from "../../foundry/games";
import { MODES, type Mode } from "../../foundry/generation";
import { announce, permitted } from "../../foundry/hooks";
import { refuse, warnIfRefused } from "../../foundry/refusal";
import { knowledgeOf } from "../../foundry/secrets";
import { fromModules } from "../../foundry/undeclared";
import { fieldsSaved } from "../../windows/save-field";
import { rehearse } from "../changes/batch";
import { requireAble } from "../states";
import { currentTargets } from "../targets";
import type { Action, Call, RollDice } from "./action";
import { concernsGm, modeFor, requireSeen } from "./audience";
import { checkCall, maxTargets, widenTargets } from "./call";
import { isCard, type Card } from "./card";
import { diceByName, partOptions, type AnyRoll } from "./dice";
import type { StoredOutcome } from "./outcome";
import { diceAtRest, postMessage } from "./post";
import { AWAITS_DICE, requestStart } from "./requests";
import { resolve, summaryOf } from "./resolve";
import { bindsTheRest, isCost } from "./rows";
import { snapshotOf, snapshotsOfTargets, type Snapshot } from "./snapshot";

interface Common {
  actor?: Actor.Implementation | null;
  /** Its owner acts, unless `actor` is given. */
  item?: Item.Implementation | null;
  /** By default, the user's targets. */
  targets?: Actor.Implementation[];
  mode?: Mode;
  /** A GM's word that it goes ahead, whatever state its actor or targets are in. */
  overrule?: boolean;
  /** The same and no more, for an action whose own `overrule` also waives its cost. */
  despiteState?: boolean;
  /** From the offer that this answers. */
  answers?: string | null;
  /** A derived id, for a card that must be posted only once. */
  cardId?: string;
}

/** Resolves to the card once its rows are applied, or to null after a refusal or a hook's veto. */
export type Performer<Input> = (request?: (Common & Partial<Input>) | Options) => Promise<Card | null>;

/** An action to call, and to list in a game or a feature. */
export interface DefinedAction<Input> extends Performer<Input> {
  readonly action: Action;
}

/** Puts an action on the one road: check, hook, roll, resolve, post, apply, notice. */
export function defineAction<Doer = null, Tool = null, Input = object>(
  action: Action<Doer, Tool, Input>,
): DefinedAction<Input> {
  const performer: Performer<Input> = (request = {}) => warnIfRefused(() => perform(action, request));
  return Object.assign(performer, { action });
}

async function perform(action: Action, request: Common & Options): Promise<Card | null> {
  await fieldsSaved();
  const { item = null, actor = item?.parent, targets = currentTargets() } = request;
  const asked = optional(oneOf(MODES))(request.mode, "mode");
  const answers = optional(text(), "")(request.answers, "answers");
  const id = request.cardId ?? foundry.utils.randomID();
  if (game.messages.has(id)) return null;

  const call = checkCall(action, { actor, item, targets, input: request }, game.user);
  requireSeen(call.targets, game.user);
  requireAble(action, call, request.despiteState ?? request.overrule);
  call.targets = widenTargets(action, call);
  const mode = modeFor(action, call, asked);
  if (!permitted(action.id, call)) return null;

  const rolls = await rollFor(action, call, mode);
  const outcome = await resolve(action, { ...call, id, dice: diceByName(rolls), choices: {} }, answers);
  // What plainly cannot be paid or taken back is refused here, before there is a card to void.
  rehearse(outcome.rows.filter((row) => isCost(row) || bindsTheRest(row)).flatMap(({ changes }) => changes));

  const data = { _id: id, ...cardData(action, call, answers, outcome), rolls };
  const audience = mode === "self" && concernsGm(outcome, game.user) ? "gm" : mode;
  const card = await postMessage(audience, data, fromModules().dice3d && { [AWAITS_DICE]: true });
  if (!isCard(card)) return null;

  if (outcome.rows.some(({ holders }) => holders.length)) {
    await diceAtRest(card);
    await warnIfRefused(() => requestStart({ card: card.id }));
  }
  if (!card.system.voided) announce(action.id, card, call);
  return card;
}

async function rollFor(action: Action, call: Call, mode: Mode): Promise<AnyRoll[]> {
  const rolls: AnyRoll[] = [];
  const rollDice: RollDice = async (part, roll, { label, about, maximize = false } = {}) => {
    Object.assign(partOptions(roll), { part }, label && { label }, about && { secret: !knowledgeOf(about).numbers });
    // Entering a blind roll by hand would show it to the roller.
    await roll.evaluate({ maximize, allowInteractive: mode !== "blind" }).catch(() => {
      // Foundry throws for a formula that would never stop, such as a die that always explodes.
      refuse("DT.Refusal.Unrollable", { formula: roll.formula });
    });
    rolls.push(roll);
    return roll;
  };
  await action.roll?.(call, rollDice);
  return rolls;
}

function snapshotsFor({ actor, item, targets }: Call): Snapshot[] {
  return isActor(actor) ? [snapshotOf(actor, isItem(item) ? item.uuid : ""), ...snapshotsOfTargets(targets)] : [];
}

function cardData(action: Action, call: Call, answers: string, outcome: StoredOutcome): object {
  const { actor, item, targets, input } = call;
  return {
    type: "card",
    speaker: isActor(actor)
      ? { ...ChatMessage.getSpeaker({ actor }), alias: nameOf(actor) }
      : { alias: game.user.name },
    content: summaryOf(outcome),
    system: {
      game: action.game ?? "",
      action: action.id,
      actor: isActor(actor) ? actor.uuid : "",
      item: isItem(item) ? item.uuid : "",
      targets: targets.map(({ uuid }) => uuid),
      input,
      answers,
      snapshots: outcome.rows.length || maxTargets(action, call) ? snapshotsFor(call) : [],
      outcome,
    },
  };
}
