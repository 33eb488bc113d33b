import { readFileSync } from "node:fs";
import { transform } from "lightningcss";
import { filesIn } from "../files";

const isCore = (file: string): number => Number(file.startsWith("core/"));
const isForWindows = (file: string): number => Number(file.includes("/windows/"));

/** The one stylesheet. Windows come after the rest, and in each half core comes first, so the games can override it. */
export function bundleStyles(folder: string): string {
  return filesIn(folder)
    .filter((file) => file.endsWith(".css"))
    .sort((a, b) => isForWindows(a) - isForWindows(b) || isCore(b) - isCore(a))
    .map((file) => `${folder}/${file}`)
    .map((filename) => transform({ filename, code: readFileSync(filename), minify: true }).code.toString())
    .join("");
}
