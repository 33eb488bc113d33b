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

/** Writes the system's one script, and returns it. */
export function buildScripts(outDir: string): Promise<Rolldown.OutputChunk> {
  return bundle({
    plugins: [squeezeTemplates],
    build: {
      outDir,
      emptyOutDir: false,
      target: "es2023",
      sourcemap: true,
      lib: { entry: "src/main.ts", formats: ["es"] },
      rolldownOptions: {
        output: {
          entryFileNames: "system.mjs",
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
