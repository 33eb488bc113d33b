import { test as base } from "@playwright/test";
import { cachedClient } from "../../../tools/preview/server/bundle";
import { startPreview } from "../../../tools/preview/server/index";
import { readPackage, type Package } from "../../../tools/preview/server/packages";
import { memberCheck } from "./members";
import { Profiles } from "./profiles";
import { Table, type TableOptions } from "./table";

// Each worker reads the packs and bundles the host once, for all its tests.
const systems = new Map<string, Promise<Package>>();
let client: Promise<string> | undefined;
let port = 0;
const checks = new Map<string, string>();

export const test = base.extend<TableOptions & { table: Table }, { profiles: Profiles }>({
  generation: [14, { option: true }],
  world: ["empty", { option: true }],
  modules: [[], { option: true }],
  prefix: ["", { option: true }],
  firstLaunch: [false, { option: true }],
  system: [process.env.SYSTEM_DIR ?? "dist", { option: true }],
  apiPage: [({ system }, use) => use(system === "dist" ? "docs/foundry-api.md" : ""), { option: true }],
  newProcesses: [false, { option: true }],
  profiles: [({ browser }, use) => use(new Profiles(browser)), { scope: "worker" }],

  table: async (
    { browser, profiles, newProcesses, system, apiPage, generation, world, modules, prefix, firstLaunch },
    use,
  ) => {
    if (!systems.has(system)) systems.set(system, readPackage(system, "system"));
    client ??= cachedClient();
    const options = { system: await systems.get(system)!, client: await client, generation, world, modules, prefix };
    // Something else may have taken the last test's port.
    const preview = await startPreview({ ...options, port }).catch(() => startPreview(options));
    port = Number(new URL(preview.url).port);
    if (!firstLaunch) preview.session.options.world.settings["dogs-and-toads.welcomed"] = true;
    const key = `${system} ${apiPage}`;
    if (!checks.has(key)) checks.set(key, apiPage && memberCheck(system, apiPage));
    const table = new Table(preview, browser, checks.get(key), newProcesses ? undefined : profiles);
    await use(table);
    const problems = await table.finish();
    if (problems.length > 0) throw new Error(`The page reported errors:\n\n${problems.slice(0, 8).join("\n\n")}`);
  },
});
