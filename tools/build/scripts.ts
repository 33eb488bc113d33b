import { readFileSync } from "node:fs";
import type { Plugin, Rolldown } from "vite";
import { bundle } from "../bundle";

// Foundry stores the names of Roll and sheet classes in the world.
const keepNames = { class: true, function: false };

/** Templates travel in the script as text, without their comments and indentation. */
const squeezeTemplates: Plugin = {
  name: "squeeze-templates",
  enforce: "pre",
  load(id) {
    if (!id.endsWith(".hbs?raw")) return null;
    const source = readFileSync(id.replace(/\?raw$/, ""), "utf8");
    return `export default ${JSON.stringify(source.replace(/\{\{!--[^]*?--\}\}/g, "").replace(/\n\s+/g, "\n"))};`;
  },
};

/** Writes the script that play needs, which it returns, and the one for a GM's preparation. They share no state. */
export async function buildScripts(outDir: string): Promise<Rolldown.OutputChunk> {
  await buildScript("src/preparation.ts", outDir, "preparation.mjs");
  return buildScript("src/main.ts", outDir, "system.mjs");
}

function buildScript(entry: string, outDir: string, entryFileNames: string): Promise<Rolldown.OutputChunk> {
  return bundle({
    plugins: [squeezeTemplates],
    build: {
      outDir,
      emptyOutDir: false,
      target: "es2023",
      sourcemap: true,
      lib: { entry, formats: ["es"] },
      rolldownOptions: {
        output: {
          entryFileNames,
          minify: {
            mangle: { toplevel: true, keepNames },
            compress: { keepNames },
            codegen: { removeWhitespace: true },
          },
        },
      },
    },
  });
}
