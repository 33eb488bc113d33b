import { readdirSync, symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { install } from "../../tools/cli/install";
import { fingerprints, foundryData, scratch } from "./scratch";

const OURS = "Data/systems/dogs-and-toads";
const EARLIER = { [`${OURS}/system.json`]: "earlier", [`${OURS}/stale.mjs`]: "stale" };
const OTHERS = { "Data/systems/other/system.json": "other", "Data/worlds/home/world.json": "home" };
const system = () => scratch({ "system.json": "new", "packs/rules/CURRENT": "pack" });

test.each(["", "/", "/Data", "/Data/systems", " "])("installs into the data folder given as 'FOLDER%s'", (suffix) => {
  const data = foundryData({ ...EARLIER, ...OTHERS });
  install(system(), data + suffix);
  const wanted = scratch({ ...OTHERS, [`${OURS}/system.json`]: "new", [`${OURS}/packs/rules/CURRENT`]: "pack" });
  expect(fingerprints(data)).toEqual(fingerprints(wanted));
  expect(readdirSync(`${data}/Data/systems`)).toEqual(["dogs-and-toads", "other"]);
});

test("a wrong folder is named in the error and left untouched", () => {
  const folder = scratch();
  expect(() => install(system(), folder)).toThrow(`${folder} is not a Foundry data folder`);
  expect(() => install(system(), `${folder}/absent`)).toThrow("There is no folder at");
  expect(readdirSync(folder)).toEqual([]);
});

test("an install that fails half way leaves the earlier one whole", () => {
  const data = foundryData(EARLIER);
  const before = fingerprints(data);
  const broken = system();
  symlinkSync(`${broken}/nowhere`, `${broken}/unreadable`);
  expect(() => install(broken, data)).toThrow();
  expect(() => install(scratch(), data)).toThrow("holds no built system");
  expect(fingerprints(data)).toEqual(before);
  expect(readdirSync(`${data}/Data/systems`)).toEqual(["dogs-and-toads"]);
});

test("a checkout in the system's place is never deleted, nor is the folder behind a link", () => {
  const data = foundryData({ [`${OURS}/.git/HEAD`]: "work" });
  expect(() => install(system(), data)).toThrow("is a git checkout");
  expect(Object.keys(fingerprints(data))).toEqual([`${OURS}/.git/HEAD`]);

  const [linked, elsewhere] = [foundryData(), scratch({ "notes.txt": "mine" })];
  symlinkSync(elsewhere, `${linked}/${OURS}`);
  install(system(), linked);
  expect(readdirSync(elsewhere)).toEqual(["notes.txt"]);
  expect(readdirSync(`${linked}/${OURS}`)).toEqual(["packs", "system.json"]);
});
