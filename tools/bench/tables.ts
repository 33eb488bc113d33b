import { readFileSync, writeFileSync } from "node:fs";

/** The first column is words, and the rest are figures. The title is a heading of the manual's page. */
export interface Table {
  title: string;
  head: string[];
  rows: string[][];
}

export const MANUAL = "docs/performance.md";

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? NaN;
}

/** A figure, marked if it is past its limit. */
export function within(limit: number, value: number, digits: number): string {
  const shown = value.toFixed(digits);
  return Number(shown) > limit ? `${shown} (over)` : shown;
}

export function markdown({ head, rows }: Table): string {
  const widths = head.map((_, column) => Math.max(3, ...[head, ...rows].map((row) => row[column]?.length ?? 0)));
  const rule = widths.map((width, column) => (column ? ":" : "-").padStart(width, "-"));
  const padded = (cell: string, column: number): string => cell[column ? "padStart" : "padEnd"](widths[column] ?? 0);
  return [head, rule, ...rows].map((row) => `| ${row.map(padded).join(" | ")} |\n`).join("");
}

/** Replaces the first table below the heading of this one's title. */
export function writeToManual(table: Table): void {
  const page = readFileSync(MANUAL, "utf8");
  const place = new RegExp(String.raw`(^#+ ${table.title}\n[^|#]*)(?:\|.*\n)+`, "m");
  if (!place.test(page)) throw new Error(`${MANUAL} has no table below a heading "${table.title}".`);
  writeFileSync(
    MANUAL,
    page.replace(place, (_, words: string) => words + markdown(table)),
  );
}
