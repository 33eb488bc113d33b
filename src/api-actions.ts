import * as check from "./core/foundry/checks";
import { LARGEST } from "./core/foundry/fields";
import { games, type DocumentType } from "./core/foundry/games";
import { MODES } from "./core/foundry/generation";
import { aFunction, exactly, guarded, maybeFunction } from "./core/foundry/registered";
import { aGame } from "./core/road/additions";
import { actions, type Action, type RollDice, type RolledCall } from "./core/road/cards/action";
import { sound } from "./core/road/cards/house-rules";
import type { Outcome } from "./core/road/cards/outcome";
import { defineAction, type Performer } from "./core/road/cards/perform";
import type { Bars } from "./core/rules/states";
import type { ArmourData } from "./dogs/models/armour";
import type { DogData } from "./dogs/models/dog";
import type { NpcData } from "./dogs/models/npc";
import type { PossessionData } from "./dogs/models/possession";
import type { SkillData } from "./dogs/models/skill";
import type { SpellItemData } from "./dogs/models/spell-item";
import type { WeaponData } from "./dogs/models/weapon";
import type { State as DogState } from "./dogs/rules/states";
import { deathRollOffers } from "./toads/actions/blow";
import { rollPool, testOutcome } from "./toads/actions/pool";
import { aCreature, creaturesAt } from "./toads/models/creature";
import type { GearData } from "./toads/models/gear";
import type { MonsterData } from "./toads/models/monster";
import type { ToadData } from "./toads/models/toad";
import { SKILLS, type Skill } from "./toads/rules";
import type { State as ToadState } from "./toads/rules/states";

/** What a module makes its own actions from. */

const { filled, flag, listOf, oneOf, optional, someOptions, text, whole } = check;

type State = DogState | ToadState;

/** One of ours has its row in its game's table of who may act. A module's brings its own. */
export interface ModuleAction<Doer = unknown, Tool = unknown, Input = unknown> extends Action<Doer, Tool, Input> {
  game?: "toads" | "dogs";
  /** `late` lists what holds up a result that is applied after the roll. By default, the down or dead cannot act, nor the dead be targets. */
  barred?: Bars<State> & { late?: State[] };
}

const states: check.Check<unknown> = (value, name) => {
  const rows = games.flatMap(({ states: { table } }) => Object.values(table));
  return optional(listOf(oneOf([...new Set(rows.flatMap((row) => row?.actor ?? []))])))(value, name);
};

const checkAction = exactly<ModuleAction>({
  id: filled(),
  game: aGame,
  actor: maybeFunction,
  forAnyone: flag,
  gmOnly: flag,
  item: maybeFunction,
  input(value, name) {
    for (const [key, each] of Object.entries(someOptions(value, name))) aFunction(each, key);
    return value;
  },
  mode: optional(oneOf(MODES)),
  barred: optional(exactly({ actor: states, target: states, late: states, usesItem: flag })),
  maxTargets: maybeFunction,
  isPrivate: maybeFunction,
  alsoTargets: maybeFunction,
  affects: maybeFunction,
  roll: maybeFunction,
  resolve: aFunction,
  offers: maybeFunction,
});

/** An action's id names its hooks, and these are taken. */
const OTHER_HOOKS = /^(init|outcome|apply|undo|addToFight|create(Character|Opponents|Job)|pre[A-Z].*)$/;

/** Call it in `init`, on every client: the GM's works a player's card out again. */
export function defineModuleAction<Doer = null, Tool = null, Input = object>(
  given: ModuleAction<Doer, Tool, Input>,
): Performer<Input> {
  const checked = checkAction(given, "action");
  const { id, barred } = checked;
  if (actions.has(id) || OTHER_HOOKS.test(id) || !/^[a-z]\w*$/.test(id))
    throw new TypeError(`"id" must be a new word in camelCase: "${id}".`);
  const action: Action = {
    ...checked,
    resolve: async (call) => sound(await checked.resolve(call)),
    offers: (call, card) => [
      ...(guarded(() => checked.offers?.(call, card)) ?? []),
      ...deathRollOffers(call.id, creaturesAt([...new Set(card.system.outcome.rows.map(({ target }) => target))])),
    ],
  };
  actions.set(id, action);
  for (const { states } of games) {
    states.table[id] = barred ?? { ...states.usual, target: ["dead"] };
    states.late = { ...states.late, [id]: barred?.late };
  }
  return async (request) => defineAction(action)(someOptions(request, "options"));
}

interface Models {
  Actor: { toad: ToadData; monster: MonsterData; dog: DogData; npc: NpcData };
  Item: {
    gear: GearData;
    weapon: WeaponData;
    armour: ArmourData;
    possession: PossessionData;
    skill: SkillData;
    spellItem: SpellItemData;
  };
}

function modelsOf(kind: "actors" | "items", types: string[]): DocumentType["model"][] {
  const known = games.flatMap((each) => Object.entries<DocumentType>(each[kind]));
  const wanted = listOf(oneOf(known.map(([type]) => type)))(types, "type");
  return known.filter(([type]) => wanted.includes(type)).map(([, { model }]) => model);
}

function actor<Type extends keyof Models["Actor"]>(
  ...types: [Type, ...Type[]]
): check.Check<check.ActorOf<Models["Actor"][Type]>>;
function actor(...types: string[]): check.Check<object> {
  return check.actorOf(...modelsOf("actors", types));
}

function item<Type extends keyof Models["Item"]>(
  ...types: [Type, ...Type[]]
): check.Check<check.ItemOf<Models["Item"][Type]>>;
function item(...types: string[]): check.Check<object> {
  return check.itemOf(...modelsOf("items", types));
}

/** Each checks one argument of an action, and names it if it is wrong. */
export const checks = {
  actor,
  item,
  whole,
  text,
  flag,
  oneOf,
  listOf,
  optional,
};

/** Gully Toads: rolls a skill's pool as `dice.pool`, whose total is the sum that is kept. With no dice left, there is none. */
export async function rollSkill(roller: Actor.Implementation, skill: Skill, rollDice: RollDice): Promise<void> {
  await rollPool({ actor: aCreature(roller, "actor"), skill: oneOf(SKILLS)(skill, "skill") }, rollDice);
}

/** Gully Toads: what `rollSkill` came to, as our own tests word it, with the tick that a success earns. */
export function skillOutcome(call: RolledCall, skill: Skill, threshold?: number): Required<Outcome> {
  const rolled = { ...call, actor: aCreature(someOptions(call, "call").actor, "actor") };
  return testOutcome(rolled, oneOf(SKILLS)(skill, "skill"), whole(0, LARGEST)(threshold ?? 0, "threshold"));
}
