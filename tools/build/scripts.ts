import type { Rolldown } from "vite";
import { bundle } from "../bundle";
import { handOver } from "./hand-over";

// Foundry stores the names of Roll and sheet classes in the world.
const keepNames = { class: true, function: false };

const SELDOM_USED = /\/src\/.*(creation\/|welcome\/|self-check\/|referee\/screen|referee-panel|calendar|planner)/;

/**
 * Three files, since each further one would cost a round trip. Each takes what it imports and no earlier one has:
 * `system` boots, `play` is fetched once the world is open, and `tools` when the first of its windows opens.
 */
const groups: Rolldown.CodeSplittingGroup[] = [
  { name: "system", tags: ["$initial"] },
  {
    debugName: "play",
    name: (file, graph) =>
      graph.getModuleInfo(file)?.dynamicImporters.length && !SELDOM_USED.test(file) ? "play" : null,
  },
  { name: "tools" },
];

/** Writes the boot script, which it returns, and those that load later. */
export function buildScripts(outDir: string): Promise<Rolldown.OutputChunk> {
  return bundle({
    plugins: [handOver],
    build: {
      outDir,
      emptyOutDir: false,
      target: "es2023",
      sourcemap: true,
      lib: { entry: "src/main.ts", formats: ["es"] },
      rolldownOptions: {
        // Lets later scripts take shared code from the boot script, rather than all from a further file.
        preserveEntrySignatures: "allow-extension",
        checks: { ineffectiveDynamicImport: false },
        output: {
          entryFileNames: "system.mjs",
          chunkFileNames: "chunks/[name]-[hash].mjs",
          codeSplitting: { groups },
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
