import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { readPackage } from "../../../tools/preview/server/packages";
import { createActor, expect, test } from "../support";

const PROBE = "test/browser/host/probe";
test.use({ system: PROBE });

/** Each mistake is made in the page, and must draw its own complaint. */
async function expectCaught(table, page, mistakes: [RegExp, string | (() => unknown)][]) {
  for (const [complaint, mistake] of mistakes) {
    const before = table.complaints.length;
    table.expectComplaint(complaint);
    await page.evaluate(`Promise.resolve().then(${mistake}).then(() => {}, (error) => console.error(String(error)))`);
    await table.idle();
    expect(table.complaints.slice(before).join("\n")).toMatch(complaint);
  }
}

test("a package that Foundry would not load is refused", async () => {
  const manifest = JSON.parse(readFileSync(join(PROBE, "system.json"), "utf8"));
  const folder = test.info().outputPath("system");
  const reading = (changes) => {
    writeFileSync(join(folder, "system.json"), JSON.stringify({ ...manifest, ...changes }));
    return readPackage(folder, "system");
  };
  cpSync(PROBE, folder, { recursive: true });
  await expect(reading({ styles: ["gone.css"] })).rejects.toThrow("missing files: gone.css");
  await expect(reading({ id: undefined, name: "probe" })).rejects.toThrow("no valid id");

  const tool = {
    _id: "a".repeat(16),
    _key: `!items!${"a".repeat(16)}`,
    name: "Rope",
    _stats: { coreVersion: "14.360" },
  };
  writeFileSync(join(folder, "tool.json"), JSON.stringify(tool));
  await compilePack(folder, join(folder, "tools"));
  const pack = { name: "tools", type: "Item", path: "tools" };
  await expect(reading({ packs: [pack] })).rejects.toThrow("names no system");
  await expect(reading({ packs: [{ ...pack, system: "probe" }] })).rejects.toThrow("stamped 14.360");

  writeFileSync(join(folder, "template.json"), "{}");
  await expect(reading({})).rejects.toThrow("template.json");
});

test.describe("with a careless module", () => {
  test.use({ modules: ["test/browser/host/careless"] });

  test("mistakes made while starting are caught", async ({ table }) => {
    table.expectComplaint(/"careless.late" is not a registered game setting/);
    table.expectComplaint(/CARELESS.Sheet is both a string and a parent/);
    table.expectComplaint(/PROBE.Hello was localised before i18nInit/);
    table.expectComplaint(/A status id is registered twice/);
    table.expectComplaint(/No manifest opens the socket channel module.careless/);
    table.expectComplaint(/selector ".window-content button" would restyle Foundry's own/);
    table.expectComplaint(/"Black ink" of DialogV2 cannot be read in this theme/);
    // The world is empty, so only the host's drills bring these three out.
    table.expectComplaint(/reading 'old'[^]*migrateData/);
    table.expectComplaint(/reading 'toLowerCase'[^]*getDefaultArtwork/);
    table.expectComplaint(/reading 'system'[^]*_sortCombatants/);
    await table.join("gm");
    await table.idle();
  });
});

test("mistakes in data, dice and names are caught", async ({ table }) => {
  const gm = await table.join("gm");
  await createActor(gm, { type: "hero" });
  await expectCaught(table, gm, [
    [/mergeObject is not defined/, () => mergeObject({}, {})],
    [/foundry.utils.sparkle is not in the preview host/, () => foundry.utils.sparkle],
    [/Document.data is not in the preview host/, () => game.actors.contents[0].data],
    [/The string PROBE.Gone is missing/, () => game.i18n.localize("PROBE.Gone")],
    [/was given no \{name\}/, () => game.i18n.format("PROBE.Hello", {})],
    [/hp: may not be null/, () => game.actors.contents[0].update({ "system.hp": null })],
    [/type: may not be undefined/, () => Actor.create({ name: "Typeless" })],
    [/"1" is not a valid choice/, () => ChatMessage.create({ type: 1 })],
    [
      /already belongs to another schema/,
      () => new foundry.data.fields.SchemaField(CONFIG.Actor.dataModels.hero.schema.fields),
    ],
    [/Unable to recreate o\b/, () => new (class o extends Roll {})("1d6").toMessage()],
    [/already been evaluated/, async () => (await new Roll("1d6").evaluate()).evaluate()],
    [/renderChatMessage hook is deprecated/, () => Hooks.on("renderChatMessage", () => {})],
    [
      /hotbarDrop listener must answer at once/,
      () => {
        Hooks.once("hotbarDrop", async () => false);
        document.querySelector("#hotbar .slot").dispatchEvent(new DragEvent("drop"));
      },
    ],
    [/class field hp of Wiped wipes data/, "() => new (class Wiped extends CONFIG.Actor.dataModels.hero { hp; })()"],
    [
      /class field mood of Moody wipes data/,
      `() => new (class Moody extends Actor { mood; prepareDerivedData() { this.mood = "calm"; } })({ name: "A", type: "hero" })`,
    ],
  ]);

  await expectCaught(
    table,
    gm,
    table.generation === 13
      ? [
          [/_del is not defined/, () => _del],
          [/"core.messageMode" is not a registered/, () => game.settings.get("core", "messageMode")],
        ]
      : [
          [/"-=a" is deprecated on v14/, () => game.actors.contents[0].update({ "system.scars.-=a": null })],
          [/"core.rollMode" is not a registered/, () => game.settings.get("core", "rollMode")],
          [/option is messageMode, not rollMode/, () => new Roll("1d6").toMessage({}, { rollMode: "blindroll" })],
          [
            /Does prepareBaseData call super/,
            () =>
              new (class extends Actor {
                prepareBaseData() {}
              })({ name: "A", type: "hero" }),
          ],
        ],
  );
});

test("mistakes in windows are caught", async ({ table }) => {
  const gm = await table.join("gm");
  await createActor(gm, { type: "hero" });
  await gm.evaluate(`globalThis.show = (name) => {
    const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
    class Shown extends HandlebarsApplicationMixin(ApplicationV2) {
      static PARTS = { body: { template: "systems/probe/" + name + ".hbs" } };
    }
    return new Shown().render({ force: true });
  }`);
  await expectCaught(table, gm, [
    [/must render a single HTML element/, () => show("two-roots")],
    [/partial systems\/probe\/hero.hbs could not be found/, () => show("unloaded-partial")],
    [/Missing helper: "add"/, () => show("unknown-helper")],
    [/Missing helper: "editor"/, () => show("old-editor")],
    [/no such file/, () => show("gone")],
    [
      /<prose-mirror> has no height/,
      () => document.body.insertAdjacentHTML("beforeend", "<prose-mirror toggled></prose-mirror>"),
    ],
    [
      /find is not a function/,
      () => {
        Hooks.once("renderActorDirectory", (_, html) => html.find("header"));
        return ui.actors.render();
      },
    ],
    [
      /validation errors: name: may not be a blank/,
      () => {
        const { sheet } = game.actors.contents[0].clone();
        sheet._prepareContext = async () => ({ source: { system: { hp: 1, might: 1 } } });
        return sheet.render({ force: true }).then(() => sheet.close());
      },
    ],
    [
      /selector "p" would restyle/,
      () => {
        const link = Object.assign(document.createElement("link"), {
          rel: "stylesheet",
          href: "systems/probe/late.css",
        });
        return new Promise((resolve) => (document.head.appendChild(link).onload = resolve));
      },
    ],
    [
      /reading 'img'/,
      async () => {
        Hooks.once("renderCombatTracker", ({ viewed }) => viewed.turns.map(({ actor }) => actor.img));
        await Combat.create({ active: true, combatants: [{ name: "Nobody" }] });
      },
    ],
    [
      /validation errors: system: hp/,
      async () => {
        const { form } = await game.actors.contents[0].sheet.render({ force: true });
        form.elements["system.hp"].value = "";
        form.elements.name.dispatchEvent(new Event("change", { bubbles: true }));
      },
    ],
    [
      /input system.might holds a value that an effect has changed/,
      async () => {
        const [hero] = game.actors;
        hero.sheet._prepareContext = async () => ({ source: { name: hero.name, system: { ...hero.system } } });
        await ActiveEffect.create(
          { name: "Strong", changes: [{ key: "system.might", mode: 2, value: "2" }] },
          { parent: hero },
        );
      },
    ],
  ]);
});

test("a player is refused what Foundry would refuse, and a leaking card is caught", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await createActor(gm, { type: "hero" });
  await gm.evaluate(async () => {
    await new Roll("1d6").toMessage(
      {},
      game.release.generation === 13 ? { rollMode: "blindroll" } : { messageMode: "blind" },
    );
    await Combat.create({ active: true, combatants: [{ name: "Nobody" }] });
  });
  await table.idle();
  const writes = table.writes.length;
  await expectCaught(table, player, [
    [/lacks permission to update Actor/, () => game.actors.contents[0].update({ "system.hp": 0 })],
    [
      /lacks permission to create Item/,
      () => Item.create({ name: "Rope", type: "tool" }, { parent: game.actors.contents[0] }),
    ],
    [/lacks permission to create Actor/, () => Actor.create({ name: "Mine", type: "hero" })],
    [/lacks permission to update ChatMessage/, () => game.messages.contents[0].update({ flavor: "Mine" })],
    [/lacks permission to create ChatMessage/, () => ChatMessage.create({ author: game.users.activeGM.id })],
    [/lacks permission to update Combat /, () => game.combat.update({ "flags.probe.side": 1 })],
    [/lacks permission to update Combatant/, () => game.combat.turns[0].update({ initiative: 9 })],
    [/lacks permission to update Setting/, () => game.settings.set("probe", "pace", 3)],
    [
      /A card shows more than a placeholder/,
      () => {
        Hooks.once("renderChatMessageHTML", (_, card) => card.classList.add("critical"));
        return ui.chat.updateMessage(game.messages.contents[0]);
      },
    ],
    [
      /A card shows more than a placeholder/,
      () => {
        const [message] = game.messages;
        message.rolls[0].render = async () => `<p>${message.rolls[0].total}</p>`;
        return ui.chat.updateMessage(message);
      },
    ],
  ]);
  expect(table.writes).toHaveLength(writes);
});

test("a handler that writes on every client is caught, even where each may write", async ({ table }) => {
  const [gm, assistant] = [await table.join("gm"), await table.join("assistant")];
  for (const page of [gm, assistant]) {
    await page.evaluate(() => {
      Hooks.on("createActor", async (actor, _, userId) => {
        await Promise.resolve();
        if (actor.name === "Careless" || userId === game.userId)
          await Item.create({ name: "Rope", type: "tool" }, { parent: actor });
      });
    });
  }
  await createActor(gm, { type: "hero", name: "Careful" });
  await table.idle();
  expect(table.complaints).toEqual([]);
  await expectCaught(table, gm, [
    [
      /Two clients answered one write with the same create of Item/,
      () => Actor.create({ name: "Careless", type: "hero" }),
    ],
  ]);
});
