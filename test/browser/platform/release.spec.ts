import { readFileSync } from "node:fs";
import { unzipSync } from "fflate";
import { readPack } from "../../../tools/build/packs/compile";
import { write } from "../../../tools/files";
import { writeRelease } from "../../../tools/release/release";
import { expect, lastCard, openSheet, test, workerPath } from "../support";

const RELEASE = workerPath("release");
const system = `${RELEASE}/dogs-and-toads`;

test.use({ system, prefix: "games/vtt", world: "sample" });

test.beforeAll(() => {
  writeRelease("dist", RELEASE, "OWNER/NAME");
  const files = unzipSync(readFileSync(`${RELEASE}/dogs-and-toads.zip`));
  for (const [name, content] of Object.entries(files)) write(`${system}/${name}`, content);
});

test("the unzipped release plays under a URL prefix, with its class names, and asks no other host for anything @long", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const names = await gm.evaluate(async () => {
    const items = await Item.createDocuments(
      Object.keys(game.system.documentTypes.Item).map((type) => ({ name: type, type })),
    );
    return {
      rolls: CONFIG.Dice.rolls.map(({ name }) => name),
      sheets: Object.fromEntries([...game.actors, ...items].map(({ type, sheet }) => [type, sheet.constructor.name])),
    };
  });
  expect(names).toEqual({
    rolls: ["Roll", "ToadPoolRoll", "DogTestRoll", "DogAttackRoll", "DogDamageRoll", "PriceRoll"],
    sheets: {
      toad: "ToadSheet",
      monster: "MonsterSheet",
      gear: "GearSheet",
      dog: "DogSheet",
      npc: "NpcSheet",
      weapon: "WeaponSheet",
      armour: "ArmourSheet",
      possession: "PossessionSheet",
      skill: "PowerSheet",
      spellItem: "PowerSheet",
    },
  });

  const sheet = await openSheet(gm, await gm.evaluate(() => game.actors.find(({ type }) => type === "toad").uuid));
  await sheet.getByRole("button", { name: /Seek/ }).first().click();
  await expect(lastCard(gm)).toContainText("Seek");
  await gm.evaluate(() => game.system.api.openRefereeScreen());
  const requested = await gm.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  expect(requested).toContain(`${table.preview.url}systems/dogs-and-toads/fonts/cinzel.woff2`);
  expect(requested.filter((url) => !url.startsWith(table.preview.url))).toEqual([]);
});

test("every pack entry opens, and its schema neither drops nor changes a value @long", async ({ table }) => {
  const gm = await table.join("gm");
  const { packs } = JSON.parse(readFileSync(`${system}/system.json`, "utf8"));
  for (const { name, path } of packs) {
    const written = (await readPack(`${system}/${path}`)).filter(({ _key }: any) => !_key.startsWith("!folders"));
    const opened = await gm.evaluate(async (name) => {
      const documents = await game.packs.get(`dogs-and-toads.${name}`).getDocuments();
      return Object.fromEntries(documents.map((document) => [document.id, document.toObject()]));
    }, name);
    expect(Object.keys(opened), name).toHaveLength(written.length);
    // The compiler adds empty lists of what we never use, and v14 rewrites effects and scenes in its own format.
    const ignored = [
      "_key",
      "_stats",
      "categories",
      "cards",
      "playlists",
      ...(table.generation === 14 ? ["effects", "background", "backgroundColor", "exploration"] : []),
    ];
    const wanted = JSON.parse(JSON.stringify(written, (key, value) => (ignored.includes(key) ? undefined : value)));
    expect(opened, name).toMatchObject(Object.fromEntries(wanted.map((entry) => [entry._id, entry])));
  }

  const tokens = await gm.evaluate(async () => {
    const settings = ({ prototypeToken: { actorLink, disposition, displayBars, bar1 } }) => [
      actorLink,
      disposition,
      displayBars,
      bar1.attribute,
    ];
    const imported = [...game.actors];
    const made = await Actor.createDocuments(imported.map(({ type }) => ({ name: type, type })));
    return { imported: imported.map(settings), made: made.map(settings) };
  });
  expect(tokens.imported).toEqual(tokens.made);
});
