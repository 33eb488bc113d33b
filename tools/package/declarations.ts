import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { filesIn, write } from "../files";

const RELATIVE_IMPORT = /(?<=(?:from |import |import\(|declare module )")\.\.?(?:\/[^"]*)?(?=")/g;

/** Our imports have no extension, which only a bundler understands; Node's own resolution needs the whole name. */
function addExtensions(file: string): void {
  const complete = (name: string): string =>
    existsSync(path.join(file, "..", `${name}.d.ts`)) ? `${name}.js` : `${name}/index.js`;
  write(file, readFileSync(file, "utf8").replace(RELATIVE_IMPORT, complete));
}

export function writeDeclarations(outDir: string): void {
  const tsc = createRequire(import.meta.url).resolve("typescript/bin/tsc");
  const options = ["--noEmit", "false", "--declaration", "--emitDeclarationOnly", "--noCheck", "--outDir", outDir];
  execFileSync(process.execPath, [tsc, ...options], { stdio: "inherit" });
  for (const file of filesIn(outDir)) addExtensions(`${outDir}/${file}`);
}
