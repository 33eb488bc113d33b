import { readFileSync } from "node:fs";
import { parse } from "yaml";
import type { Entry } from "../../tools/build/packs/entries";

/** Foundry shares a compendium whole or not at all, so the tables that players roll on are copied out of the GM's. */
const SHARED = { toads: ["names", "reasons"], dogs: ["names"] };

export default function tables(): Entry[] {
  return Object.entries(SHARED).flatMap(([game, slugs]) => {
    const source = new URL(`../${game}-tables/inspiration.yaml`, import.meta.url);
    const entries = parse(readFileSync(source, "utf8")) as Entry[];
    return entries
      .filter(({ slug }) => slugs.includes(slug))
      .map(({ slug, folder, ...entry }) => ({ ...entry, slug: `${game}-${slug}` }));
  });
}
