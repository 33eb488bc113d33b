import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import manifest from "../../system.json";

export const BOOT_BUDGET = 65_000;

/** The gzipped size in bytes of each file that Foundry loads before the world opens. */
export function bootSizes(system: string): { total: number; files: [string, number][] } {
  const files = [...manifest.esmodules, ...manifest.styles, ...manifest.languages.map(({ path }) => path)].map(
    (file): [string, number] => [file, gzipSync(readFileSync(`${system}/${file}`), { level: 9 }).length],
  );
  return { total: files.reduce((sum, [, size]) => sum + size, 0), files };
}
