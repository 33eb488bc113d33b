import { readFileSync } from "node:fs";
import { transform } from "lightningcss";
import { filesIn } from "../files";

const isCore = (file: string): number => Number(file.startsWith("core/"));
const isForWindows = (file: string): boolean => file.includes("/windows/");

/** `boot` loads with the world and `windows` with the first window. Core comes first, so the games can override it. */
export function bundleStyles(folder: string): { boot: string; windows: string } {
  const files = filesIn(folder)
    .filter((file) => file.endsWith(".css"))
    .sort((a, b) => isCore(b) - isCore(a));
  const minify = (file: string): string =>
    transform({ filename: `${folder}/${file}`, code: readFileSync(`${folder}/${file}`), minify: true }).code.toString();
  return {
    boot: files
      .filter((file) => !isForWindows(file))
      .map(minify)
      .join(""),
    // Foundry puts a manifest's styles in this layer. Outside it, these would beat every module's.
    windows: `@layer system{${files.filter(isForWindows).map(minify).join("")}}`,
  };
}
