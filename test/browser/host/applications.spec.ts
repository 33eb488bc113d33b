import { button, createActor, dropDocument, expect, openSheet, read, test } from "../support";

test.use({ system: "test/browser/host/probe" });

test("a form drawn from a schema has its labels, saves on change, and keeps focus and scrolling", async ({ table }) => {
  const gm = await table.join("gm");
  const pet = await createActor(gm, { type: "pet" });
  const sheet = await openSheet(gm, pet);
  await expect(sheet.locator(".form-group .hint")).toHaveText("At 0 it runs off.");
  await sheet.getByLabel("Mood").selectOption("Cross");
  await table.idle();
  await sheet.getByLabel("Health").fill("3");
  await gm.keyboard.press("Tab");
  await table.idle();
  await expect(sheet.getByLabel("Mood")).toBeFocused();
  await expect(sheet.getByLabel("Strength")).toHaveAttribute("name", "system.might");
  expect(await read(gm, pet, "system")).toEqual({ hp: 3, might: 2, mood: "cross" });

  const part = sheet.locator("[data-application-part]");
  await part.evaluate((element) => element.scrollTo({ top: 200 }));
  await openSheet(gm, pet);
  await expect(part).toHaveJSProperty("scrollTop", 200);
  // `isOwner` is a getter on a prototype.
  await expect(part.locator("> p")).toHaveText("true");
});

test("a window's life runs in Foundry's order, from a template that was compiled in a script", async ({ table }) => {
  const gm = await table.join("gm");
  const seen = await gm.evaluate(async () => {
    const { api, handlebars } = foundry.applications;
    const [path, seen] = ["systems/probe/no-such-file.hbs", []];
    Handlebars.registerPartial(path, Handlebars.compile("<p>Drawn</p>"));
    class Logged extends api.HandlebarsApplicationMixin(api.ApplicationV2) {
      static DEFAULT_OPTIONS = { tag: "form" };
      static PARTS = { body: { template: path } };
      async _preparePartContext(_, context) {
        seen.push(`part of a ${this.form.localName}`);
        return context;
      }
      _preSyncPartState(id, fresh, prior, state) {
        super._preSyncPartState(id, fresh, prior, state);
        state.note = `new part in page: ${fresh.isConnected}`;
      }
      _syncPartState(id, fresh, prior, state) {
        seen.push(`${state.note}, then ${fresh.isConnected}`);
      }
      async _onRender() {
        seen.push(this.element.querySelector("p").textContent);
      }
      setPosition() {
        seen.push("position");
      }
    }
    const app = new Logged({ position: { height: 100 } });
    seen.push(Boolean(app.element));
    await app.render({ force: true });
    await app.render();
    return [...seen, await handlebars.renderTemplate(path)];
  });
  expect(seen).toEqual([
    ...[false, "part of a form", "Drawn", "position"],
    ...["part of a form", "new part in page: false, then true", "Drawn", "<p>Drawn</p>"],
  ]);
});

test("a drop passes through _onDropDocument", async ({ table }) => {
  const gm = await table.join("gm");
  const hero = await createActor(gm, { type: "hero" });
  const sheet = await openSheet(gm, hero);
  const rope = await gm.evaluate(async (uuid) => {
    fromUuidSync(uuid).sheet._onDropDocument = (_, dropped) => heard.push(dropped.name);
    return (await Item.create({ name: "Rope", type: "tool" })).uuid;
  }, hero);
  await dropDocument(sheet, rope);
  expect([await gm.evaluate("heard"), await read(gm, hero, "items.size")]).toEqual([["Rope"], 0]);
});

test("an effect is edited in a sheet with parts, and applied by its own class through the field @generations", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const hero = await createActor(gm, { type: "hero" });
  const effect = await gm.evaluate(async (uuid) => {
    const actor = fromUuidSync(uuid);
    actor.system.schema.getField("might")._applyChangeAdd = (value, delta) => value + delta * 100;
    const [owner, method] = ActiveEffect.applyChange
      ? [ActiveEffect, "applyChange"]
      : [ActiveEffect.prototype, "apply"];
    const apply = owner[method];
    owner[method] = (target, change) => (heard.push(method), apply(target, change));
    return (await actor.createEmbeddedDocuments("ActiveEffect", [{ name: "Odd" }]))[0].uuid;
  }, hero);
  const add = async (key, type) => {
    const sheet = await openSheet(gm, effect);
    const changes = sheet.locator('[data-application-part="changes"]');
    await changes.getByLabel("Attribute key").last().fill(key);
    await changes.getByLabel("Change type").last().selectOption(type);
    await changes.getByLabel("Value").last().fill("2");
    await button(sheet, "Submit changes").click();
    await table.idle();
  };
  await add("system.might", "add");
  expect(await read(gm, hero, "system.might")).toBe(210);
  expect(await gm.evaluate("heard[0]")).toBe(table.generation === 13 ? "apply" : "applyChange");
  await add("system.hp", table.generation === 13 ? "multiply" : "subtract");
  expect(await read(gm, hero, "system.hp")).toBe(table.generation === 13 ? 16 : 6);
});

test("game.combat is the new combat inside createCombat on v13, and only after a redraw on v14 @generations", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await gm.evaluate(async () => {
    Hooks.on("createCombat", (combat) => heard.push(game.combat === combat));
    await Combat.create({ active: true });
  });
  expect(await gm.evaluate("heard")).toEqual([table.generation === 13]);
});

test("a tour shows each step, and marks what it points at", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.evaluate(() => {
    const steps = ["#hotbar", "#players"].map((selector) => ({ selector, title: "Look", content: `At ${selector}` }));
    return new foundry.nue.Tour({ steps }).start();
  });
  await expect(gm.locator(".tour p")).toHaveText("At #hotbar");
  await button(gm.locator(".tour"), "Next").click();
  await expect(gm.locator("[data-tour-target]")).toHaveId("players");
  await button(gm.locator(".tour"), "Finish").click();
  await expect(gm.locator(".tour, [data-tour-target]")).toHaveCount(0);
});
