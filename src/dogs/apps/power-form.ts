import { labelsOf, t, type Slots } from "../../core/foundry/text";
import type { Context } from "../../core/windows/shapes";
import { behaviourOf, behaviours, type Power } from "../behaviours/registry";
import { faultsOf, fieldsOf, type Field } from "../behaviours/settings";
import { AIMS } from "../models/power";
import { SpellItemData } from "../models/spell-item";
import { ATTRIBUTES, BOOSTED_ROLLS, MARKERS, writeFormula } from "../rules";
import { powerWarning, usesView } from "./power-views";
import { goodsView } from "./sheet-views";

type Labelled = [value: string, label: string];

/** A stored value that nothing offers any more stays in the list, so that opening the sheet loses nothing. */
function choices(offered: Labelled[], stored: Iterable<string>): Context[] {
  const chosen = new Set(stored);
  const unknown = [...chosen]
    .filter((id) => !offered.some(([value]) => value === id))
    .map((id): Labelled => [id, t("DOGS.Power.UnknownChoice", { id })]);
  return [...offered, ...unknown].map(([value, label]) => ({ value, label, selected: chosen.has(value) }));
}

function labelled(ids: readonly string[], prefix: string): Labelled[] {
  return Object.entries(labelsOf(ids, prefix));
}

function words(field: string, slots: Slots = {}): Context {
  const key = `DOGS.Power.Field.${field}`;
  return { field, path: `system.${field}`, label: t(`${key}.Label`), hint: t(`${key}.Hint`, slots) };
}

/** A formula shows what it comes to, or that it cannot be read. */
function formulaView(item: Power, field: ReturnType<typeof faultsOf>[number]): Context {
  const value = field === "uses" ? item.system.uses.formula : item.system[field];
  const amount = item.system.work(value);
  const fault = field === "uses" || field === "gate" ? "DOGS.Power.FaultFixed" : "DOGS.Power.Fault";
  const worked = amount && writeFormula(amount);
  return {
    ...words(field),
    value,
    fault: faultsOf(item).includes(field) && t(fault),
    worked: worked && worked !== value && t(item.parent ? "DOGS.Power.Worked" : "DOGS.Power.WorkedUnowned", { worked }),
  };
}

function fieldView(item: Power, field: Field): Context {
  const { system } = item;
  const markers = labelled(Object.keys(MARKERS), "DOGS.Marker");
  const others = CONFIG.statusEffects
    .filter(({ id }) => !(id in MARKERS))
    .map(({ id, name }): Labelled => [id, t(name)]);
  switch (field) {
    case "marker":
      return {
        ...words(field),
        options: choices([["", t("DOGS.Power.OwnMarker")], ...markers, ...others], [system.marker]),
      };
    case "clears":
      return { ...words(field), toggles: choices([...markers, ...others], system.clears) };
    case "boosts":
      return { ...words(field), toggles: choices(labelled(BOOSTED_ROLLS, "DOGS.Power.Roll"), system.boosts) };
    case "lasts":
    case "makes":
      return { ...words(field), value: system[field] };
    default:
      return formulaView(item, field);
  }
}

/** What the sheet of a skill or spell item reads. Only the fields that its behaviour uses are shown. */
export function powerForm(item: Power): Context {
  const { system } = item;
  const offered = [...behaviours.values()].map(({ id, label }): Labelled => [id, t(label)]);
  const aim = { ...words("targets"), options: choices(labelled(AIMS, "DOGS.Power.Aim"), [system.targets]) };
  return {
    ...goodsView(),
    text: system.text,
    warning: powerWarning(item),
    uses: item.parent && usesView(item),
    summary: words("summary", { examples: ["{amount}", "{gate}", "{@level + 2}"] }),
    usesFormula: { ...formulaView(item, "uses"), path: "system.uses.formula" },
    fields: [
      { ...words("behaviour"), options: choices([["", t("DOGS.Behaviour.none")], ...offered], [system.behaviour]) },
      ...(behaviourOf(item)?.aim ? [] : [aim]),
      ...fieldsOf(item).map((field) => fieldView(item, field)),
    ],
    spell: system instanceof SpellItemData && {
      attributes: choices(labelled(ATTRIBUTES, "DOGS.Source"), [system.requires.attribute]),
    },
  };
}
