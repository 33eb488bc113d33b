import { asData, type Data } from "../../shared/data";
import { formGroup, h, select } from "../core/dom";
import { generation } from "../core/strict";
import { CHANGE_TYPES, type ActiveEffect } from "../documents/active-effect";
import { DocumentSheetV2 } from "./document-sheet";

function textBox(name: string, label: string, value: string): HTMLElement {
  return h("input", { type: "text", name, value, "aria-label": label, placeholder: label });
}

/** Lists an effect's changes, and one blank row to add another. */
export class ActiveEffectConfig extends DocumentSheetV2<ActiveEffect> {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["active-effect-config"],
    position: { width: 560 },
    form: { closeOnSubmit: true },
    window: { contentClasses: ["standard-form"] },
  };

  override _renderHTML(): Promise<HTMLElement[]> {
    const effect = this.document;
    const types = Object.fromEntries(CHANGE_TYPES.map((type) => [type, type]));
    const rows = [...effect._changes(), { key: "", type: "add", value: "" }].map(({ key, type, value }, index) =>
      h(
        "div",
        { class: "form-fields" },
        textBox(`rows.${index}.key`, "Attribute key", key),
        select({ name: `rows.${index}.type`, "aria-label": "Change type" }, types, type),
        textBox(`rows.${index}.value`, "Value", String(value)),
      ),
    );
    return Promise.resolve([
      formGroup("Name", h("input", { type: "text", name: "name", value: effect.name })),
      formGroup("Suspended", h("input", { type: "checkbox", name: "disabled", checked: effect.disabled })),
      ...rows,
      h("button", { type: "submit" }, "Submit changes"),
    ]);
  }

  protected override _changesIn(values: Data): Data {
    const { rows, ...rest } = super._changesIn(values);
    const changes = Object.values(asData(rows))
      .map(asData)
      .filter(({ key }) => key);
    if (generation === 14) return { ...rest, system: { changes } };
    return {
      ...rest,
      changes: changes.map((change) => ({ ...change, mode: CHANGE_TYPES.indexOf(String(change.type)) })),
    };
  }
}
