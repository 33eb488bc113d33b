import { asData, type Data } from "../../shared/data";
import { CHANGE_TYPES } from "../core/constants";
import { generation } from "../core/strict";
import { expandObject } from "../core/utils";
import type { ActiveEffect } from "../documents/active-effect";
import { DocumentSheetV2 } from "./document-sheet";
import { HandlebarsApplicationMixin, type Part } from "./handlebars-mixin";
import type { RenderOptions } from "./options";

const FOLDER = "templates/sheets/active-effect";

/** Lists an effect's changes, and one blank row to add another. */
export class ActiveEffectConfig extends HandlebarsApplicationMixin(DocumentSheetV2) {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["active-effect-config"],
    position: { width: 560 },
    form: { closeOnSubmit: true },
    window: { contentClasses: ["standard-form"] },
  };

  static override PARTS: Record<string, Part> = {
    header: { template: `${FOLDER}/header.hbs` },
    details: { template: `${FOLDER}/details.hbs` },
    changes: { template: `${FOLDER}/changes.hbs` },
    footer: { template: "templates/generic/form-footer.hbs" },
  };

  declare readonly document: ActiveEffect;

  override async _prepareContext(options: RenderOptions): Promise<Data> {
    return {
      ...(await super._prepareContext(options)),
      rows: [...this.document._changes(), { key: "", type: "add", value: "" }],
      types: Object.fromEntries(CHANGE_TYPES.map((type) => [type, type])),
      buttons: [{ type: "submit", label: "Submit changes" }],
    };
  }

  _processFormData(_event: Event | null, _form: HTMLFormElement, { object }: { object: Data }): Data {
    const { rows, ...rest } = expandObject(object);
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
