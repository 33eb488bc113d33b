import type { Check, Checks } from "../../foundry/checks";
import type { Mode } from "../../foundry/generation";
import type { Phrase } from "../../foundry/text";
import type { Card } from "./card";
import type { AnyRoll } from "./dice";
import type { Offer, Outcome } from "./outcome";

/** Who does what to whom, with every argument checked. */
export interface Call<Doer = unknown, Tool = unknown, Input = unknown> {
  actor: Doer;
  item: Tool;
  targets: Actor.Implementation[];
  input: Input;
  /** Whoever started the action. */
  user: User.Implementation;
}

/**
 * Rolls dice and puts them on the card under a name. With a label, the card shows that beside them.
 * On a card for several, `about` says whose they are, and only a GM sees an opponent's.
 */
export type RollDice = <Dice extends AnyRoll>(
  name: string,
  roll: Dice,
  options?: { label?: Phrase; about?: Actor.Implementation; maximize?: boolean },
) => Promise<Dice>;

/** A call with its dice on the table. */
export interface RolledCall<Doer = unknown, Tool = unknown, Input = unknown> extends Call<Doer, Tool, Input> {
  /** The card's id, from which to derive the ids of what it makes. */
  id: string;
  dice: Record<string, AnyRoll | undefined>;
  choices: Record<string, string | undefined>;
}

export interface Action<Doer = unknown, Tool = unknown, Input = unknown> {
  /** In camelCase. `reload` gives the hooks `dogs-and-toads.preReload` and `dogs-and-toads.reload`. */
  id: string;
  game?: string;
  /** An action with no actor is the GM's. */
  actor?: Check<Doer>;
  /** A player may take it with no actor. It must then change nothing. */
  forAnyone?: true;
  /** It has an actor, but is the GM's to take, undo and re-apply. */
  gmOnly?: true;
  /** An item that the actor owns. */
  item?: Check<Tool>;
  /** Its other arguments. They are stored on the card as JSON and checked again by the writer. */
  input?: Checks<Input>;
  /** Who sees the card, whatever the user has picked. A public one is still private if it is about the hidden. */
  mode?: Mode;
  /** Whether this call is the GM's business alone, whatever its `mode`. */
  isPrivate?(call: Call<Doer, Tool, Input>): boolean;
  /** How many targets it takes; none by default. The card offers to choose more until there are that many. */
  maxTargets?(call: Call<Doer, Tool, Input>): number;
  /** Whom the first choice of targets brings with it, such as their neighbours. */
  alsoTargets?(call: Call<Doer, Tool, Input>): Actor.Implementation[];
  /** Whom the game's table judges as its targets. The hidden among them are left off a card that stays public. */
  affects?(call: Call<Doer, Tool, Input>): Actor.Implementation[];
  /** Runs once, on the caller's client. It may refuse, and it rolls every die. */
  roll?(call: Call<Doer, Tool, Input>, rollDice: RollDice): unknown;
  /**
   * Reads faces and documents, and writes nothing. It always sees its actor as they stood at the roll, even when it
   * runs to check a player's card or to judge a target added later. Rights over other actors are checked here.
   */
  resolve(call: RolledCall<Doer, Tool, Input>): Outcome | Promise<Outcome>;
  offers?(call: RolledCall<Doer, Tool, Input>, card: Card): Offer[];
}

export const actions = new Map<string, Action>();
