import { readFileSync } from "node:fs";
import opentype from "opentype.js";
import type { Point } from "../../../src/core/rules/maps/plan";
import { line, shape } from "../../../src/core/rules/maps/svg";

const FONT = "node_modules/@fontsource/cinzel/files/cinzel-latin-700-normal.woff";

/** Centred words in our display font, as outlines, so that no picture depends on the fonts of the machine. */
export function lettering(words: string, [x, y]: Point, size: number, fill: string, edge: string): string {
  const font = opentype.parse(new Uint8Array(readFileSync(FONT)).buffer);
  const outline = font.getPath(words, x - font.getAdvanceWidth(words, size) / 2, y, size).toPathData(1);
  return line(outline, edge, size / 9) + shape(outline, fill);
}
