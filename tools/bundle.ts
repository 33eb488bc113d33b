import { build, type InlineConfig, type Rolldown } from "vite";

/** Runs Vite with these settings alone, and gives the entry's script. */
export async function bundle(config: InlineConfig): Promise<Rolldown.OutputChunk> {
  const [built] = [await build({ configFile: false, logLevel: "warn", publicDir: false, ...config })].flat();
  if (!built || !("output" in built)) throw new Error("Vite built nothing.");
  return built.output[0];
}
