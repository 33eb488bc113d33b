import { startPreview, type PreviewOptions } from "../preview/server";

const DEFAULT_PORT = "30001";

/** An empty variable counts as unset. */
export function setting(name: string): string | undefined {
  return process.env[name]?.trim() || undefined;
}

function port(): number {
  const given = setting("PORT") ?? DEFAULT_PORT;
  if (!/^\d+$/.test(given) || Number(given) > 65535) throw new Error(`PORT must be 0 to 65535, not "${given}".`);
  return Number(given);
}

function generation(): 13 | 14 {
  const given = setting("GENERATION") ?? "14";
  if (!/^v?1[34]$/i.test(given)) throw new Error(`GENERATION must be 13 or 14, not "${given}".`);
  return given.endsWith("13") ? 13 : 14;
}

function world(): string {
  const given = setting("WORLD") ?? "sample";
  return /^(sample|empty)$/i.test(given) ? given.toLowerCase() : given;
}

/** Serves the preview host as PORT, GENERATION and WORLD ask. Only the sample world is saved. */
export async function preview(files: Pick<PreviewOptions, "system" | "modules" | "client">): Promise<void> {
  const options = { ...files, port: port(), generation: generation(), world: world() };
  const saveTo = options.world === "sample" ? `.preview/world-v${options.generation}.json` : undefined;
  const { url } = await startPreview({ ...options, saveTo });
  console.log(`The preview host is standing in for Foundry v${options.generation}.`);
  console.log(`  Referee: ${url}?user=gm`);
  console.log(`  Players: ${url}?user=player1 and ${url}?user=player2`);
  console.log(saveTo ? `The world is saved in ${saveTo}; delete it to start again.` : "This world is not saved.");
}
