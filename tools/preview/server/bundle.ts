import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, mkdtemp, readdir, readFile, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("..", import.meta.url));

/** Bundles the page's script, styles and icon font into a folder. */
export async function buildClient(outDir: string): Promise<void> {
  const [{ build }, { default: peggy }] = await Promise.all([import("vite"), import("peggy")]);
  await build({
    root: ROOT,
    base: "./",
    configFile: false,
    logLevel: "error",
    plugins: [
      {
        name: "peggy",
        transform: (grammar, id) =>
          id.endsWith(".peggy")
            ? { code: peggy.generate(grammar, { output: "source", format: "es" }), moduleType: "js" }
            : null,
      },
    ],
    build: {
      outDir,
      emptyOutDir: true,
      target: "esnext",
      minify: false,
      modulePreload: false,
      rolldownOptions: {
        input: { host: join(ROOT, "client/main.ts") },
        output: { entryFileNames: "[name].js", assetFileNames: "[name][extname]", keepNames: true },
      },
    },
  });
}

/** The folder of a bundle that matches today's sources, built if there is none yet. */
export async function cachedClient(): Promise<string> {
  const hash = createHash("sha256").update(await readFile(join(ROOT, "../../package-lock.json")));
  for (const name of (await readdir(ROOT, { recursive: true })).sort()) {
    if (/\.\w+$/.test(name)) hash.update(await readFile(join(ROOT, name)));
  }
  const cache = join(ROOT, "../../node_modules/.cache/preview");
  const folder = join(cache, hash.digest("hex").slice(0, 16));
  if (existsSync(folder)) return folder;

  await mkdir(cache, { recursive: true });
  const draft = await mkdtemp(`${folder}-`);
  await buildClient(draft);
  // Another test worker may have finished first, with the same result.
  await rename(draft, folder).catch(() => rm(draft, { recursive: true }));
  return folder;
}
