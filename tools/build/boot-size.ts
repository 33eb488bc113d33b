import { readFileSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { minifySync, type Rolldown } from "vite";
import manifest from "../../system.json" with { type: "json" };

/** The goal is 135 kB. This ceiling keeps the files from growing unnoticed; lower it as they shrink. */
export const BOOT_BUDGET = 156_000;

const gzipped = (content: string | Buffer): number => gzipSync(content, { level: 9 }).length;

const sizesOf = (system: string, files: string[]): [string, number][] =>
  files.map((file) => [file, gzipped(readFileSync(`${system}/${file}`))]);

/** The gzipped size in bytes of each file that Foundry loads, in English, before the world opens. */
export function bootSizes(system: string): { total: number; files: [string, number][] } {
  const files = sizesOf(system, [...manifest.esmodules, ...manifest.styles, "lang/en.json"]);
  return { total: files.reduce((sum, [, size]) => sum + size, 0), files };
}

/** A user of another language loads one of these as well. */
export function translationSizes(system: string): [string, number][] {
  return sizesOf(
    system,
    manifest.languages.flatMap(({ lang, path }) => (lang === "en" ? [] : path)),
  );
}

/** An estimate of each source folder's part of the gzipped script, largest first. */
export function scriptShares({ code, modules }: Rolldown.OutputChunk): [string, number][] {
  const folders = new Map<string, string>();
  for (const [file, module] of Object.entries(modules)) {
    const folder = path.relative(".", path.dirname(file));
    folders.set(
      folder,
      (folders.get(folder) ?? "") + minifySync("part.js", module.code ?? "", { compress: false }).code,
    );
  }
  const alone = [...folders].map(([folder, text]): [string, number] => [folder, gzipped(text)]);
  const scale = gzipped(code) / alone.reduce((sum, [, size]) => sum + size, 0);
  return alone.map(([folder, size]): [string, number] => [folder, size * scale]).sort((a, b) => b[1] - a[1]);
}
