import { readFileSync } from "node:fs";
import { zipSync } from "fflate";
import manifest from "../../system.json" with { type: "json" };
import { filesIn, write } from "../files";
import { linksFor, ZIP_NAME } from "./links";

// A zip stores local time, so a local date gives the same bytes in every time zone.
const FIXED_TIME = new Date(2000, 0, 1);

export function writeRelease(system: string, outDir: string, repository?: string): void {
  const links = repository === undefined ? {} : linksFor(repository);
  const published = Buffer.from(`${JSON.stringify({ ...manifest, ...links }, null, 2)}\n`);
  const files = Object.fromEntries(filesIn(system).map((file) => [file, readFileSync(`${system}/${file}`)]));
  write(`${outDir}/system.json`, published);
  write(`${outDir}/${ZIP_NAME}`, zipSync({ ...files, "system.json": published }, { level: 9, mtime: FIXED_TIME }));
}
