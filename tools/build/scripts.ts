import { build, type Rolldown } from "vite";

// Foundry stores the names of Roll and sheet classes in the world.
const keepNames = { class: true, function: false };

/** Writes one boot script, which it returns, and a chunk for each `import()`. */
export async function buildScripts(outDir: string): Promise<Rolldown.OutputChunk> {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: "warn",
    publicDir: false,
    build: {
      outDir,
      emptyOutDir: false,
      target: "es2023",
      sourcemap: true,
      lib: { entry: "src/main.ts", formats: ["es"] },
      rolldownOptions: {
        // Lets lazy chunks take shared code from the boot script, rather than both from a third file.
        preserveEntrySignatures: "allow-extension",
        output: {
          entryFileNames: "system.mjs",
          chunkFileNames: "chunks/[name]-[hash].mjs",
          minify: {
            mangle: { toplevel: true, keepNames },
            compress: { keepNames },
            codegen: { removeWhitespace: true },
          },
        },
      },
    },
  })) as [Rolldown.RolldownOutput];
  return output[0];
}
