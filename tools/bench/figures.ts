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
export function ratio(value: number, limit = Infinity): string {
  return `${value.toFixed(2)}${value > limit ? " (over)" : ""}`;
}
