import { CONFIG, game, type SheetEntry } from "../core/state";
import type { Document } from "../documents/document";

export interface SheetOptions {
  types?: string[];
  makeDefault?: boolean;
}

export const DocumentSheetConfig = {
  registerSheet(
    { documentName }: Pick<typeof Document, "documentName">,
    scope: string,
    cls: SheetEntry["cls"],
    { types, makeDefault = false }: SheetOptions = {},
  ): void {
    const id = `${scope}.${cls.name}`;
    for (const type of types ?? game.documentTypes[documentName]) {
      (CONFIG[documentName].sheetClasses[type] ??= {})[id] = { id, cls, default: makeDefault };
    }
  },
};
