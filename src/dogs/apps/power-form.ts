import { formField, formFields } from "../../core/features/sheets/form-fields";
import { labelsOf, t } from "../../core/foundry/text";
import type { Context } from "../../core/windows/shapes";
import { behaviourOf, behaviours, type Power } from "../behaviours/registry";
import { faultsOf, fieldsOf, type Field } from "../behaviours/settings";
import { SpellItemData } from "../models/spell-item";
import { BOOSTED_ROLLS, MARKERS, writeFormula } from "../rules";
import { goodsForm } from "./goods-forms";
import { powerWarning, usesView } from "./power-views";

type Labelled = [value: string, label: string];

/** A stored value that nothing offers any more stays in the list, so that opening the sheet loses nothing. */
function choices(offered: Labelled[], stored: Iterable<string>): Context[] {
  const chosen = new Set([...stored].filter(Boolean));
  const unknown = [...chosen]
    .filter((id) => !offered.some(([value]) => value === id))
    .map((id): Labelled => [id, t("DOGS.Power.UnknownChoice", { id })]);
  return [...offered, ...unknown].map(([value, label]) => ({ value, label, selected: chosen.has(value) }));
}

function labelled(ids: readonly string[], prefix: string): Labelled[] {
  return Object.entries(labelsOf(ids, prefix));
}

/** A formula shows what it comes to, or that it cannot be read. */
function formulaField(item: Power, field: ReturnType<typeof faultsOf>[number]): Context {
  const [path, formula] = field === "uses" ? ["uses.formula", item.system.uses.formula] : [field, item.system[field]];
  if (faultsOf(item).includes(field)) {
    const hint = field === "uses" || field === "gate" ? "DOGS.Power.FaultFixed" : "DOGS.Power.Fault";
    return formField(item, path, { hint, aria: { invalid: "true" } });
  }
  const amount = item.system.work(formula);
  const worked = amount && writeFormula(amount);
  if (!worked || worked === formula) return formField(item, path);
  const now = t(item.parent ? "DOGS.Power.Worked" : "DOGS.Power.WorkedUnowned", { worked });
  return formField(item, path, { hint: `${t(`DOGS.Power.FIELDS.${path}.hint`)} ${now}` });
}

function settingField(item: Power, field: Field): Context {
  const { system } = item;
  const others = CONFIG.statusEffects
    .filter(({ id }) => !(id in MARKERS))
    .map(({ id, name }): Labelled => [id, t(name)]);
  const markers = [...labelled(Object.keys(MARKERS), "DOGS.Marker"), ...others];
  switch (field) {
    case "marker":
      return formField(item, field, { options: choices(markers, [system.marker]), blank: t("DOGS.Power.OwnMarker") });
    case "clears":
      return formField(item, field, { toggles: choices(markers, system.clears) });
    case "boosts":
      return formField(item, field, { toggles: choices(labelled(BOOSTED_ROLLS, "DOGS.Power.Roll"), system.boosts) });
    case "lasts":
    case "makes":
      return formField(item, field);
    default:
      return formulaField(item, field);
  }
}

/** What the sheet of a skill or spell item reads. Only the fields that its behaviour uses are shown. */
export function powerForm(item: Power): Context {
  const { system } = item;
  const offered = [...behaviours.values()].map(({ id, label }): Labelled => [id, t(label)]);
  const examples = ["{amount}", "{gate}", "{@level + 2}"];
  return {
    text: system.text,
    warning: powerWarning(item),
    uses: item.parent && usesView(item),
    summary: formField(item, "summary", { hint: t("DOGS.Power.FIELDS.summary.hint", { examples }) }),
    settings: [
      formField(item, "behaviour", { options: choices(offered, [system.behaviour]), blank: t("DOGS.Behaviour.none") }),
      ...(behaviourOf(item)?.aim ? [] : [formField(item, "targets")]),
      ...fieldsOf(item).map((field) => settingField(item, field)),
      formField(item, "magical"),
    ],
    usesFormula: formulaField(item, "uses"),
    usesNumbers: [formField(item, "uses.spent"), formField(item, "uses.override", { placeholder: "–" })],
    ...(system instanceof SpellItemData && {
      ...goodsForm(item),
      requires: formFields(item, "requires.attribute", "requires.minimum"),
    }),
  };
}
