/** One reason for a number. `source` is an id, such as `level` or `dex`, that the interface puts into words. */
export interface Part {
  source: string;
  /** An item's or effect's own name, shown in place of the source. */
  name?: string;
  value: number;
}

/** A number together with its reasons, so that the two cannot disagree. */
export interface Sum {
  value: number;
  parts: Part[];
}

/** Adds the parts up, leaving out those that change nothing. */
export function sumOf(parts: readonly Part[]): Sum {
  return {
    value: parts.reduce((total, part) => total + part.value, 0),
    parts: parts.filter((part) => part.value !== 0),
  };
}
