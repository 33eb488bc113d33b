import type { Collection } from "../core/collection";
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

  async draw(): Promise<{ roll: Roll; results: TableResult[] }> {
    const roll = await Roll.create(this.formula).evaluate();
    const results = this.results.filter(({ range: [low, high] }) => roll.total >= low && roll.total <= high);
    const drawn = results.map((result) => `<div>${result._html()}</div>`).join("");
    await roll.toMessage({
      flavor: escapeHTML(this.name),
      content: `<div class="table-draw">${await roll.render()}${drawn}</div>`,
    });
    return { roll, results };
  }
}
