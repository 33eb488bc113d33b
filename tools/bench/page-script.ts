import { fileURLToPath } from "node:url";
import { bundle } from "../bundle";
import type * as inPage from "./page";

declare global {
  const bench: typeof inPage;
}

/** The folder `page` as one script, which makes it the page's global `bench`. */
export async function pageScript(): Promise<string> {
  const entry = fileURLToPath(new URL("page/index.ts", import.meta.url));
  const { code } = await bundle({
    define: { benchHost: "globalThis" },
    build: { write: false, minify: false, lib: { entry, name: "bench", formats: ["iife"] } },
  });
  return `${code}\nglobalThis.bench = bench;`;
}
