import { readFileSync } from "node:fs";
import { transform } from "lightningcss";
import { filesIn } from "../files";

const isCore = (file: string): number => Number(file.startsWith("core/"));

/** One minified stylesheet, with core first so that the games can override it. */
export function bundleStyles(folder: string): string {
  return filesIn(folder)
    .filter((file) => file.endsWith(".css"))
    .sort((a, b) => isCore(b) - isCore(a))
    .map((file) => `${folder}/${file}`)
    .map((filename) => transform({ filename, code: readFileSync(filename), minify: true }).code.toString())
    .join("");
}
