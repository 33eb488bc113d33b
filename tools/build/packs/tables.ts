import type { Tree } from "../tree";
import type { Catalogue, Placed } from "./catalogue";
import { checkKeys, type Result } from "./entries";
import { html, record } from "./record";

function rangeOf({ range, weight = 1 }: Result, previous: number): [number, number] {
  if (typeof range === "number") return [range, range];
  return range ?? [previous + 1, previous + weight];
}

export function tableData({ address, entry }: Placed, catalogue: Catalogue): Tree {
  let highest = 0;
  const results = (entry.results ?? []).map((row, index) => {
    const result = typeof row === "string" ? { text: row } : row;
    checkKeys(result, [], ["name", "text", "link", "range", "weight", "flags"]);
    const [low, high] = rangeOf(result, highest);
    if (high < low || (index > 0 && low !== highest + 1))
      throw new Error(`result ${index + 1} leaves a gap or overlaps`);
    highest = high;
    const target = result.link === undefined ? undefined : catalogue.target(result.link);
    return record([...address, "results", String(low)], {
      type: target ? "document" : "text",
      name: result.name ?? target?.name ?? "",
      description: html(result.text) ?? "",
      documentUuid: target?.uuid ?? null,
      range: [low, high],
      weight: high - low + 1,
      drawn: false,
      flags: result.flags,
    });
  });
  return {
    description: html(entry.description) ?? "",
    formula: entry.formula ?? `1d${highest}`,
    // Packs are locked, so a result could not be marked as drawn.
    replacement: true,
    displayRoll: true,
    results,
  };
}
