import { describe, expect, test } from "vitest";
import { idOf, packUuid } from "../../src/core/foundry/ids";
import { writeIcons } from "../../tools/build/icons";
import { PICTURES } from "../../src/core/rules/likeness";
import { documentsOf } from "../../tools/build/packs/documents";
import { readSources } from "../../tools/build/packs/sources";
import { localizer, readStrings } from "../../tools/build/strings";
import { bundleStyles } from "../../tools/build/styles";
import { filesIn } from "../../tools/files";
import { scratch } from "./scratch";

const SPEAR = { slug: "spear", name: "Spear", type: "gear", icon: "frog", system: { tags: ["long"], quantity: 2 } };
const TOAD = { slug: "ann", name: "Ann", type: "toad", icon: "frog" };
const TABLE = { slug: "finds", name: "Finds", icon: "frog" };

async function build(packs: Record<string, unknown>) {
  const files = Object.entries({ "toads-gear": [SPEAR], ...packs }).map(([pack, list]) => [
    `${pack}/a.yaml`,
    JSON.stringify(list),
  ]);
  const built = documentsOf(await readSources(scratch(Object.fromEntries(files)), localizer({})));
  return Object.fromEntries(built.map((pack) => [pack.name, pack])) as any;
}

describe("packs", () => {
  test("ids are 16 letters or digits, and the parts do not run together", () => {
    expect(idOf("")).toMatch(/^[a-z0-9]{16}$/);
    expect(idOf("ab", "c")).not.toBe(idOf("a", "bc"));
  });

  test("an actor's items are copies with overrides, each with its own id and its source", async () => {
    const items = ["toads-gear.spear", { from: "toads-gear.spear", name: "Pike", system: { tags: [] } }];
    const [plain, pike] = (await build({ "toads-actors": [{ ...TOAD, items }] }))["toads-actors"].documents[0].items;
    expect(plain).toMatchObject({ name: "Spear", system: { slug: "spear", tags: ["long"] } });
    expect(pike).toMatchObject({ name: "Pike", system: { slug: "spear", tags: [], quantity: 2 } });
    expect(pike._id).not.toBe(plain._id);
    expect(pike._stats).toMatchObject({
      coreVersion: "13.351",
      compendiumSource: packUuid("toads-gear", "Item", "spear"),
    });
  });

  test("Markdown and links become HTML and UUIDs, and folders nest", async () => {
    const entry = { ...SPEAR, folder: "Weapons/Long", description: "**A** @Pack[toads-gear.spear]" };
    const { documents, folders } = (await build({ "toads-gear": [entry] }))["toads-gear"];
    const uuid = packUuid("toads-gear", "Item", "spear");
    expect(documents[0].system.description.value).toBe(`<p><strong>A</strong> @UUID[${uuid}]{Spear}</p>`);
    expect(folders).toMatchObject([
      { name: "Weapons", folder: null },
      { _id: documents[0].folder, folder: folders[0]._id },
    ]);
  });

  test("table ranges follow on from each other", async () => {
    const results = ["Dust", { text: "Coins", weight: 3 }, { link: "toads-gear.spear", range: [5, 6] }];
    expect((await build({ "toads-tables": [{ ...TABLE, results }] }))["toads-tables"].documents[0]).toMatchObject({
      formula: "1d6",
      results: [{ range: [1, 1] }, { range: [2, 4] }, { range: [5, 6], type: "document", name: "Spear" }],
    });
  });

  test.each([
    ['"discription" is not one of', { "toads-gear": [{ ...SPEAR, discription: "" }] }],
    ['"icon" is missing', { "toads-gear": [{ ...SPEAR, icon: undefined }] }],
    ['"toad" is not a type of Item', { "toads-gear": [{ ...SPEAR, type: "toad" }] }],
    ["toads-gear.spear: the slug is used twice", { "toads-gear": [SPEAR, SPEAR] }],
    ['"toads-gear.pike" leads nowhere', { "toads-gear": [{ ...SPEAR, description: "@Pack[toads-gear.pike]" }] }],
    ['there is no Item "toads-gear.pike"', { "toads-actors": [{ ...TOAD, items: ["toads-gear.pike"] }] }],
    ["result 2 leaves a gap", { "toads-tables": [{ ...TABLE, results: ["Dust", { text: "Coins", range: 3 }] }] }],
    ["must be a list", { "toads-gear": SPEAR }],
    ["toad-gear/a.yaml is not", { "toad-gear": [SPEAR] }],
  ])("the build fails with: %s", async (message, packs) => {
    await expect(build(packs)).rejects.toThrow(message);
  });
});

describe("strings", () => {
  const read = (strings) => readStrings(`${scratch({ "en.json": JSON.stringify(strings) })}/en.json`);

  test("dotted keys expand", () => {
    expect(read({ DT: { a: "A" }, "DT.b": "B" })).toEqual({ DT: { a: "A", b: "B" } });
  });

  test.each(["DT.a", "DT.a.child"])("%s clashes with DT.a", (key) => {
    expect(() => read({ DT: { a: "A" }, [key]: "Again" })).toThrow("already defined");
  });
});

test("core's styles come first, and those for windows last", () => {
  const folder = scratch({
    "ants/a.css": ".a { top: 0 }",
    "core/z.css": ".z { top: 0 }",
    "core/windows/x.css": ".x { top: 0 }",
    "ants/windows/w.css": ".w { top: 0 }",
  });
  expect(bundleStyles(folder)).toBe(".z{top:0}.a{top:0}.x{top:0}.w{top:0}");
});

test("every icon that is named or can be chosen is written with its tokens, and an unknown name fails", () => {
  const folder = scratch();
  writeIcons('icon("frog") systems/dogs-and-toads/icons/chest.svg url(glyphs/snail.svg)', folder);
  const icons = new Set(["chest.svg", "frog.svg", ...PICTURES.map((path) => path.split("/").at(-1))]);
  const drawn = [...icons].flatMap((file) => ["icons", "tokens/friend", "tokens/foe"].map((kind) => `${kind}/${file}`));
  expect(filesIn(folder)).toEqual(["glyphs/snail.svg", ...drawn].sort());
  expect(() => writeIcons('icon("frgo")', folder)).toThrow('no icon named "frgo"');
});
