import { isActor, isItem } from "../../foundry/access";
import { oneOf, optional, text } from "../../foundry/checks";
import type { Options } from "../../foundry/games";
import { chosenMode, MODES, type Mode } from "../../foundry/generation";
import { announce, permitted } from "../../foundry/hooks";
import { warnIfRefused } from "../../foundry/refusal";
import { rehearse } from "../changes/batch";
import { currentTargets } from "../targets";
import type { Action, Call, RollDice } from "./action";
import { checkCall, widenTargets } from "./call";
import { isCard, type Card } from "./card";
import { diceByName, partOptions, type AnyRoll } from "./dice";
import { diceAtRest, postMessage } from "./post";
import { isCost, resolve, storedOutcome, type Resolved } from "./resolve";
import { appliesAtOnce } from "./rights";
import { rowsOf } from "./rows";
import { requestSettle } from "./verbs";

interface Common {
  actor?: Actor.Implementation | null;
  /** Its owner acts, unless `actor` is given. */
  item?: Item.Implementation | null;
  /** By default, the user's targets. */
  targets?: Actor.Implementation[];
  mode?: Mode;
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
  const { item = null, actor = item?.parent, targets = currentTargets() } = request;
  const asked = optional(oneOf(MODES), chosenMode())(request.mode, "mode");
  const mode = action.mode ?? asked;
  const answers = optional(text(), "")(request.answers, "answers");
  const id = request.cardId ?? foundry.utils.randomID();
  if (game.messages.has(id)) return null;

  const call = checkCall(action, { actor, item, targets, input: request }, game.user);
  call.targets = widenTargets(action, call);
  if (!permitted(action.id, call)) return null;

  const rolls = await rollFor(action, call, mode);
  const resolved = await resolve(action, { ...call, id, dice: diceByName(rolls), choices: {} }, answers);
  // A cost that plainly cannot be paid is refused here, before there is a card to void.
  rehearse(resolved.rows.filter(isCost).flatMap(({ changes = [] }) => changes));

  const card = await postMessage(mode, { _id: id, ...cardData(action, call, answers, resolved), rolls });
  if (!isCard(card)) return null;

  if (rowsOf(card).some((row) => row.holders.length && appliesAtOnce(card, row))) {
    await diceAtRest(card);
    await warnIfRefused(() => requestSettle({ card: card.id }));
  }
  if (!card.system.voided) announce(action.id, card, call);
  return card;
}

async function rollFor(action: Action, call: Call, mode: Mode): Promise<AnyRoll[]> {
  const rolls: AnyRoll[] = [];
  const rollDice: RollDice = async (part, roll, { label, maximize = false } = {}) => {
    Object.assign(partOptions(roll), { part }, label && { label });
    // Entering a blind roll by hand would show it to the roller.
    await roll.evaluate({ maximize, allowInteractive: mode !== "blind" });
    rolls.push(roll);
    return roll;
  };
  await action.roll?.(call, rollDice);
  return rolls;
}

function cardData(action: Action, { actor, item, targets, input }: Call, answers: string, resolved: Resolved): object {
  return {
    type: "card",
    speaker: isActor(actor) ? ChatMessage.getSpeaker({ actor }) : { alias: game.user.name },
    system: {
      game: action.game ?? "",
      action: action.id,
      actor: isActor(actor) ? actor.uuid : "",
      item: isItem(item) ? item.uuid : "",
      targets: targets.map(({ uuid }) => uuid),
      input,
      answers,
      outcome: storedOutcome(resolved),
    },
  };
}
