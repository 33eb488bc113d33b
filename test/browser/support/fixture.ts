import { test as base } from "@playwright/test";
import { cachedClient } from "../../../tools/preview/server/bundle";
import { startPreview } from "../../../tools/preview/server/index";
import { readPackage, type Package } from "../../../tools/preview/server/packages";
import { memberCheck } from "./members";
import { Table, type TableOptions } from "./table";

// Each worker reads the packs and bundles the host once, for all its tests.
const systems = new Map<string, Promise<Package>>();
let client: Promise<string> | undefined;

export const test = base.extend<TableOptions & { table: Table }>({
  generation: [14, { option: true }],
  world: ["empty", { option: true }],
  modules: [[], { option: true }],
  prefix: ["", { option: true }],
  firstLaunch: [false, { option: true }],
  system: [process.env.SYSTEM_DIR ?? "dist", { option: true }],
  apiPage: [({ system }, use) => use(system === "dist" ? "docs/foundry-api.md" : ""), { option: true }],

  table: async ({ browser, system, apiPage, generation, world, modules, prefix, firstLaunch }, use) => {
    if (!systems.has(system)) systems.set(system, readPackage(system, "system"));
    client ??= cachedClient();
    const preview = await startPreview({
      system: await systems.get(system)!,
      client: await client,
      generation,
      world,
      modules,
      prefix,
    });
    if (!firstLaunch) preview.session.options.world.settings["dogs-and-toads.welcomed"] = true;
    const table = new Table(preview, browser, apiPage && memberCheck(system, apiPage));
    await use(table);
    const problems = await table.finish();
    if (problems.length > 0) throw new Error(`The page reported errors:\n\n${problems.slice(0, 8).join("\n\n")}`);
  },
});
