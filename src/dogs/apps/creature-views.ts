import { percent, say, t } from "../../core/foundry/text";
import type { Context } from "../../core/windows/shapes";
import { boostsOf, type Boost } from "../models/boosts";
import type { Creature } from "../models/creature";
import { DogData } from "../models/dog";
import { explain } from "../models/explain";
import { ATTRIBUTES, testOdds, writeFormula, type Odds } from "../rules";

/** Past this many, snails are harder to count than to read. */
const MOST_SNAILS_DRAWN = 5;

export function chanceOf(odds: Odds | null): string {
  return odds ? percent(odds.successes / odds.outcomes) : t("DOGS.Sheet.UnknownOdds");
}

/** "+1d6" or "−1d6" */
export function boostText({ amount }: Boost): string {
  return writeFormula(amount).replace(/^[^-]/, "+$&").replaceAll(" ", "").replaceAll("-", "−");
}

export function boostReason(boost: Boost): string {
  return t("DOGS.Sheet.Moved", { label: boost.label, formula: boostText(boost) });
}

/** What the `dt-snails` partial reads. */
export function snailsView(count: number): Context {
  const drawn = Array.from({ length: count > MOST_SNAILS_DRAWN ? 1 : count }, () => true);
  return { count, drawn, many: count > MOST_SNAILS_DRAWN, tally: t("DOGS.Sheet.SnailCount", { count }) };
}

export function attributeViews(actor: Creature): Context[] {
  const boosts = boostsOf(actor, "test");
  const extras = boosts.map(({ amount }) => amount);
  return ATTRIBUTES.map((key) => {
    const score = actor.system.scoreFor(key);
    const stored = Number(foundry.utils.getProperty(actor._source, `system.attributes.${key}.value`));
    const name = t(`DOGS.Attribute.${key}`);
    const odds = chanceOf(testOdds(score.value, extras));
    return {
      key,
      name,
      stored,
      odds,
      short: t(`DOGS.Source.${key}`),
      score: score.value,
      changed: score.value !== stored,
      label: t("DOGS.Sheet.Test", { name, odds }),
      why: [t("DOGS.Sheet.RollUnder", { score: explain("DOGS.Test.Score", score) }), ...boosts.map(boostReason)].join(
        " ",
      ),
    };
  });
}

/** AC or snails, with the reasons for it and any override. */
export function vitalView(
  { system }: Creature,
  key: "ac" | "snails",
  label: string,
): Context & { value: number; why: string } {
  const derived = system.reasons[key];
  const override = system instanceof DogData ? system.overrides[key] : null;
  const reasons = explain(label, derived);
  return {
    key,
    label: t(label),
    value: override ?? derived.value,
    derived: derived.value,
    override,
    overridden: override !== null,
    why: override === null ? say(reasons) : t("DOGS.Sheet.Overridden", { value: override, reasons }),
  };
}

export function vitalViews(actor: Creature): Context {
  const { hp, down, snails } = actor.system;
  return {
    hp: { down, max: hp.max, share: Math.round(Math.min(Math.max(hp.value / (hp.max || 1), 0), 1) * 100) },
    ac: vitalView(actor, "ac", "DOGS.Ac"),
    snails: { ...vitalView(actor, "snails", "DOGS.Snails"), ...snailsView(snails) },
  };
}
