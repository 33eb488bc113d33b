import type { Rolldown } from "vite";
import { bundle } from "../bundle";
import { handOver } from "./hand-over";

// Foundry stores the names of Roll and sheet classes in the world.
const keepNames = { class: true, function: false };

/** All that is behind an `import()` goes in one file, since each further file would cost a round trip. */
const groups: Rolldown.CodeSplittingGroup[] = [{ name: "system", tags: ["$initial"] }, { name: "later" }];

/** Writes the boot script, which it returns, and the script that loads later. */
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
        // Lets the later script take shared code from the boot script, rather than both from a third file.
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
