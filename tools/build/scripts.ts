import { build } from "vite";

/** One boot script, and a chunk for each `import()`. */
export async function buildScripts(outDir: string): Promise<void> {
  await build({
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
          // Foundry stores the names of Roll and sheet classes in the world.
          keepNames: true,
          minify: true,
        },
      },
    },
  });
}
