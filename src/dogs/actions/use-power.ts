import type { Call, Cast, Played } from "../../core/cards/action";
import { cardAt, modeOf, rowsOf, type Card } from "../../core/cards/card";
import type { Line, Offer, Outcome, Row } from "../../core/cards/outcome";
import { defineAction } from "../../core/cards/perform";
import { adjust, set } from "../../core/changes/changes";
import { flag, isA, itemOf, optional, text } from "../../core/checks";
import { nameOf } from "../../core/documents/access";
import { Refusal, refuse } from "../../core/refusal";
import { phrase, type Phrase } from "../../core/text";
import { conductOf } from "../behaviours/conduct";
import { MAGICAL, NARRATED } from "../behaviours/reactions";
import { aimOf, type Intent, type Power, type Use } from "../behaviours/registry";
import { faultsOf, rolledFor } from "../behaviours/settings";
import { NpcData } from "../models/npc";
import { SkillData } from "../models/skill";
import { SpellItemData } from "../models/spell-item";
import { judgeTargets, type Verdict } from "../rules";
import { castAmount, totalOf } from "./amounts";
import { aCreature, type Creature } from "./changes";

interface Input {
  /** A GM's word: no use is spent, and no gate or attribute minimum is checked. */
  overrule: boolean;
  /** The card and row that a reaction answers. */
  card: string;
  row: string;
  weapon: string;
  name: string;
}

type PowerCall = Call<Creature, Power, Input>;
type PowerPlay = Played<Creature, Power, Input>;

const MOST_TARGETS = { self: 0, one: 1, many: Infinity };

const word = optional(text(), "");

/** Uses a skill or a spell item: spends a use, says what it does, and carries out its behaviour. */
export const usePower = defineAction<Creature, Power, Input>({
  id: "useSkill",
  game: "dogs",
  actor: aCreature,
  item: itemOf(SkillData, SpellItemData),
  input: { overrule: flag, card: word, row: word, weapon: word, name: word },
  maxTargets: (call) =>
    conductOf(call.item.system.behaviour)?.maxTargets?.(intentOf(call)) ?? MOST_TARGETS[aimOf(call.item)],
  roll,
  resolve,
  offers: overrulings,
});

function intentOf({ actor, item, targets, input }: PowerCall): Intent {
  const subjects = aimOf(item) === "self" ? [actor] : targets.map((target) => aCreature(target, "targets"));
  return {
    actor,
    item,
    subjects,
    targets,
    input,
    answered: input.card ? { card: cardAt(input.card), row: input.row } : null,
  };
}

function checkAllowed({ actor, item, input, user }: PowerCall): void {
  const { name, system } = item;
  const [fault] = faultsOf(item);
  if (fault) refuse("DOGS.Power.Refusal.Formula", { name, field: phrase(`DOGS.Power.Field.${fault}.Label`) });
  if (input.overrule && !user.isGM) refuse("DT.Refusal.GmOnly");
  if (input.overrule || !(system instanceof SpellItemData) || system.requirementMet) return;
  const { attribute, minimum } = system.requires;
  const needs = { attribute: phrase(`DOGS.Source.${attribute}`), minimum, score: actor.system.scores[attribute] };
  refuse("DOGS.Power.Refusal.Attribute", { name, ...needs, way: wayOut(user) });
}

function wayOut({ isGM }: User.Implementation): Phrase {
  return phrase(isGM ? "DOGS.Power.Refusal.Overrule" : "DOGS.Power.Refusal.AskGm");
}

function noUses({ actor, item: { name, system }, user }: PowerCall): Phrase {
  const why = system.usesToday.max ? "Spent" : actor.system.level ? "NoneYet" : "LevelZero";
  return phrase(`DOGS.Power.Refusal.${why}`, { name, level: actor.system.level, way: wayOut(user) });
}

async function roll(call: PowerCall, cast: Cast): Promise<void> {
  const { actor, item, input } = call;
  const [intent, behaviour] = [intentOf(call), conductOf(item.system.behaviour)];
  checkAllowed(call);
  if (!input.overrule && !item.system.usesToday.left) throw new Refusal(noUses(call));
  const open = intent.answered && (behaviour?.answers?.(intent.answered.card) ?? []);
  if (open && !open.some((each) => each.actor.uuid === actor.uuid && each.row === input.row))
    refuse("DT.Refusal.Answered");

  for (const field of rolledFor(item)) {
    await castAmount(cast, field, item.system.work(item.system[field]), phrase(`DOGS.Power.Field.${field}.Label`));
  }
  await behaviour?.roll?.(intent, cast);
}

function costRows(call: PowerCall): Row[] {
  const { actor, item, input } = call;
  if (input.overrule) return [];
  const { max, left } = item.system.usesToday;
  // Ruling: casting from an item puts it on, as attacking with a weapon takes it in hand.
  const worn = isA(item, SpellItemData) ? [set(item, "equipped", true)] : [];
  const changes = [adjust(item, "uses.spent", 1, { min: 0, max, orElse: noUses(call) }), ...worn];
  return [
    {
      id: "use",
      timing: "cost",
      text: phrase(`DOGS.Power.Row.${isA(actor, NpcData) ? "SpentUnseen" : "Spent"}`, {
        left: Math.max(left - 1, 0),
        max,
      }),
      changes,
    },
  ];
}

/** What is worked out for an NPC would give its level away. */
function summaryLines({ actor, item: { system } }: PowerCall): Line[] {
  const secret = isA(actor, NpcData) && system.text !== system.summary;
  return system.text ? [{ text: phrase("DOGS.Name", { name: system.text }), secret }] : [];
}

function verdictsOn({ item, input, dice }: PowerPlay, subjects: Creature[]): Verdict[] {
  const { system } = item;
  const gate = input.overrule || aimOf(item) === "self" ? null : system.fixed(system.gate);
  const limit = aimOf(item) === "many" && system.limit ? totalOf(system.work(system.limit), dice.limit) : null;
  const levels = subjects.map((subject) => subject.system.level);
  return judgeTargets(levels, gate, limit);
}

async function resolve(played: PowerPlay): Promise<Outcome> {
  const { id, actor, item, input, dice } = played;
  const { name, system } = item;
  checkAllowed(played);
  const behaviour = conductOf(item.system.behaviour);
  const total = (field: "amount" | "turns"): number =>
    behaviour?.throws?.includes(field) ? totalOf(system.work(system[field]), dice[field]) : 0;
  const use: Use = { ...intentOf(played), id, dice, totals: { amount: total("amount"), turns: total("turns") } };

  const verdicts = verdictsOn(played, use.subjects);
  const affected = use.subjects.filter((_, index) => verdicts[index] === "affected");
  const perTarget = use.subjects.flatMap((target, index): Row[] => {
    const row = { id: target.uuid, target };
    if (!affected.includes(target)) return [{ ...row, text: phrase(`DOGS.Power.Row.${verdicts[index] ?? ""}`) }];
    if (behaviour?.affect) return [{ ...behaviour.affect(target, use), ...row }];
    return behaviour?.resolve || target === actor
      ? []
      : [{ ...row, text: phrase("DOGS.Power.Row.affected"), tags: [NARRATED] }];
  });
  const { lines = [], rows = [], ...rest } = (await behaviour?.resolve?.(use, affected)) ?? {};

  const notes = [
    input.overrule && phrase("DOGS.Power.Overruled"),
    system.behaviour && !behaviour && phrase("DOGS.Power.Unknown", { id: system.behaviour }),
    behaviour?.answers && !use.answered && phrase("DOGS.Power.Unanswered"),
  ];
  // A reaction's rows only restate another card's, so they are no spell of their own.
  const resistible = (row: Row): boolean =>
    system.magical && !use.answered && Boolean(row.target) && row.target !== actor;
  return {
    ...rest,
    title: phrase("DOGS.Name", { name }),
    lines: [...summaryLines(played), ...notes.flatMap((note) => (note ? { text: note } : [])), ...lines],
    rows: [
      ...costRows(played),
      ...[...perTarget, ...rows].map((row) =>
        resistible(row) ? { ...row, tags: [...(row.tags ?? []), MAGICAL] } : row,
      ),
    ],
  };
}

/** A GM gets a button for each target that the level gate turned away. */
function overrulings({ actor, item, targets, input }: PowerPlay, card: Card): Offer[] {
  const rows = rowsOf(card);
  if (!game.user.isGM || rows.some(({ state }) => state === "undone")) return [];
  return targets
    .filter(({ uuid }) => rows.some(({ id, text }) => id === uuid && text.key === "DOGS.Power.Row.tooHigh"))
    .map((target) => ({
      id: `overrule-${target.uuid}`,
      label: phrase("DOGS.Power.OverruleFor", { name: nameOf(target) }),
      actor,
      once: true,
      run: ({ answers }) =>
        usePower({ ...input, item, targets: [target], overrule: true, answers, mode: modeOf(card) }),
    }));
}
