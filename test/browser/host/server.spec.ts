import { once } from "node:events";
import WebSocket from "ws";
import { startPreview } from "../../../tools/preview/server/index";
import { createActor, expect, read, test, update } from "../support";
import { Table } from "../support/table";

const system = "test/browser/host/probe";
test.use({ system });

test("a saved world outlives its server", async ({ browser, generation }) => {
  const options = { system, generation, world: "empty", saveTo: test.info().outputPath("world.json") };
  const first = new Table(await startPreview(options), browser);
  const hero = await createActor(await first.join("gm"), { type: "hero", system: { hp: 3 } });
  expect(await first.finish()).toEqual([]);

  const second = new Table(await startPreview(options), browser);
  expect(await read(await second.join("gm"), hero, "system.hp")).toBe(3);
  expect(await second.finish()).toEqual([]);
});

test("a slow connection keeps its order, and a page from another site cannot join", async ({ table }) => {
  const gm = await table.join("gm");
  const hero = await createActor(gm, { type: "hero" });
  table.delay(400);
  await gm.evaluate((uuid) => void fromUuidSync(uuid).update({ "system.hp": 1 }), hero);
  table.delay(0);
  await update(gm, hero, { "system.hp": 2 });
  expect(table.writes.slice(1).map(({ data }) => data[0].system.hp)).toEqual([1, 2]);

  const stranger = new WebSocket(table.preview.url.replace("http", "ws"), { origin: "https://example.org" });
  await expect(once(stranger, "open")).rejects.toThrow("401");
});
