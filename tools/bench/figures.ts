export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? NaN) + (sorted[Math.ceil(middle)] ?? NaN)) / 2;
}

export function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function ms(value: number): string {
  return value.toFixed(value < 10 ? 1 : 0);
}

/** A ratio, marked if it is past its limit. */
export function ratio(value: number, base: number, limit = Infinity): string {
  return `${(value / base).toFixed(2)}${value / base > limit ? " (over)" : ""}`;
}

/** Prints Markdown, as docs/performance.md has it. The first column is words, and the rest are figures. */
export function printTable(title: string, head: string[], rows: string[][]): void {
  const widths = head.map((_, column) => Math.max(4, ...[head, ...rows].map((row) => row[column]?.length ?? 0)));
  const rule = widths.map((width, column) => (column ? ":" : "-").padStart(width, "-"));
  const padded = (cell: string, column: number): string => cell[column ? "padStart" : "padEnd"](widths[column] ?? 0);
  console.log(
    `\n## ${title}\n\n${[head, rule, ...rows].map((row) => `| ${row.map(padded).join(" | ")} |`).join("\n")}`,
  );
}
