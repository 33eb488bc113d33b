import type { Kind } from "../../shared/kinds";
import { CONFIG, game, type SheetEntry } from "../core/state";

export interface SheetOptions {
  types?: string[];
  makeDefault?: boolean;
}

export function registerSheet(
  kind: Kind,
  scope: string,
  cls: SheetEntry["cls"],
  { types, makeDefault = false }: SheetOptions = {},
): void {
  const id = `${scope}.${cls.name}`;
  for (const type of types ?? game.documentTypes[kind])
    (CONFIG[kind].sheetClasses[type] ??= {})[id] = { id, cls, default: makeDefault };
}
