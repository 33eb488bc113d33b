import type { Options } from "../../core/foundry/games";
import { t } from "../../core/foundry/text";
import { overrules } from "../../core/road/barred";
import { visibility, type Question } from "../../core/windows/ask";
import { askFrom, type Click } from "../../core/windows/ask-from";
import { dogAttack } from "../actions/attack";
import { reload } from "../actions/reload";

/** A click rolls, and a Shift-click asks first, on a sheet, a card, a link or the tracker. */

function roll(
  click: Click,
  title: string,
  given: Options,
  run: (options: Options) => Promise<unknown>,
): Promise<unknown> {
  if (overrules(click)) return run({ ...given, overrule: true });
  if (!click.shiftKey) return run(given);
  const modifier: Question = {
    name: "modifier",
    label: t("DOGS.Ask.Modifier"),
    hint: t("DOGS.Ask.ModifierHint"),
    type: "number",
    min: -99,
  };
  return askFrom(given, { game: "dogs", title, button: t("DOGS.Ask.Roll"), questions: [modifier, visibility()] }, run);
}

export function clickTest(
  click: Click,
  actor: Actor.Implementation,
  key: string,
  given: Options = {},
): Promise<unknown> {
  return roll(click, t(`DOGS.Attribute.${key}`), given, (options) => actor.rollTest(key, options));
}

export function clickAttack(click: Click, actor: Actor.Implementation, item?: Item.Implementation): Promise<unknown> {
  return roll(click, item?.name ?? actor.name, { actor, item }, dogAttack);
}

export function clickReload(click: Click, item: Item.Implementation): Promise<unknown> {
  return roll(click, item.name, { item }, reload);
}
