import type { Data } from "../../shared/data";
import type { Collection } from "../core/collection";
import { MODES } from "../core/constants";
import { escapeHTML } from "../core/utils";
import { ArrayField } from "../data/containers";
import { DocumentUUIDField, StringField } from "../data/scalars";
import { Roll } from "../dice/roll";
import { Document } from "./document";
import { filed, flag, image, number, text, type Schema } from "./fields";

export class TableResult extends Document {
  static override documentName = "TableResult" as const;
  declare range: [number, number];
  declare description: string;
  declare documentUuid: string | null;

  static override defineSchema(): Schema {
    const type = new StringField({ required: true, initial: "text", choices: ["text", "document"] });
    const odds = { range: new ArrayField(number()), weight: number(1), drawn: flag() };
    return {
      ...super.defineSchema(),
      ...odds,
      type,
      name: text(),
      img: image(),
      description: text(),
      documentUuid: new DocumentUUIDField(),
    };
  }

  _html(): string {
    const title = this.documentUuid
      ? `@UUID[${this.documentUuid}]`
      : this.name && `<strong>${escapeHTML(this.name)}</strong>`;
    return `${title} ${this.description}`;
  }
}

interface Draw {
  roll: Roll;
  results: TableResult[];
}

export class RollTable extends Document {
  static override documentName = "RollTable" as const;
  declare formula: string;
  declare description: string;
  declare results: Collection<TableResult>;

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      ...filed(),
      img: image(),
      description: text(),
      formula: text(),
      replacement: flag(true),
      displayRoll: flag(true),
    };
  }

  getResultsForRoll(total: number): TableResult[] {
    return this.results.filter(({ range: [low, high] }) => total >= low && total <= high);
  }

  async roll({ roll = Roll.create(this.formula) } = {}): Promise<Draw> {
    const rolled = await roll.reroll();
    return { roll: rolled, results: this.getResultsForRoll(rolled.total) };
  }

  async draw(options: Data & { roll?: Roll; displayChat?: boolean } = {}): Promise<Draw> {
    const draw = await this.roll(options);
    if (options.displayChat === false) return draw;
    const content = `<div class="table-draw">${await draw.roll.render()}${draw.results.map((result) => `<div>${result._html()}</div>`).join("")}</div>`;
    await draw.roll.toMessage(
      { flavor: escapeHTML(this.name), content },
      { [MODES.setting]: options[MODES.setting], [MODES.otherSetting]: options[MODES.otherSetting] },
    );
    return draw;
  }
}
