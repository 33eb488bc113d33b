import { cpSync, rmSync } from "node:fs";
import { compilePacks } from "../../../tools/build/packs/compile";
import { documentsOf } from "../../../tools/build/packs/documents";
import { readSources } from "../../../tools/build/packs/sources";
import { localizer, readStrings } from "../../../tools/build/strings";
import { mapStrings } from "../../../tools/build/tree";
import { write } from "../../../tools/files";
import { expect, test, workerPath } from "../support";

const system = workerPath("pseudo-locale");
const PROSE = ["name", "value", "notes", "summary", "description", "content", "reason", "lasts"];

/** Swaps each letter for its full-width twin, but not in tags, slots, entities or links. */
function translate(text: string) {
  return text.replace(/<[^>]*>|(?<!\])\{[^}]*\}|&\w+;|@UUID\[[^\]]*\]|\[\[.*?\]\]|([a-z])/gi, (kept, letter) =>
    letter ? String.fromCharCode(letter.charCodeAt(0) + 0xfee0) : kept,
  );
}

test.use({ system, world: "sample" });

// The packs are translated too, as Babele would, so a rule that read a name would fail here.
test.beforeAll(async () => {
  cpSync("dist", system, { recursive: true });
  const strings = readStrings();
  write(`${system}/lang/en.json`, JSON.stringify(mapStrings(strings, translate)));
  const packs = documentsOf(await readSources("packs", localizer(strings))).map((pack) => ({
    ...pack,
    documents: JSON.parse(JSON.stringify(pack.documents), (key, value) =>
      PROSE.includes(key) && typeof value === "string" ? translate(value) : value,
    ),
  }));
  rmSync(`${system}/packs`, { recursive: true });
  await compilePacks(packs, `${system}/packs`);
});

test("in another language, no sheet, window, card, tracker or warning shows English @long", async ({ table }) => {
  const gm = await table.join("gm");
  const { english, translated } = await gm.evaluate(async () => {
    const { api } = game.system;
    const texts = new Set<string>();
    const look = async () => {
      await preview.idle();
      for (const element of document.querySelectorAll(".dogs-and-toads, .dogs-and-toads *")) {
        if (element.closest(".window-header button, prose-mirror button")) continue;
        for (const node of element.childNodes) if (node.nodeType === Node.TEXT_NODE) texts.add(node.textContent);
        for (const name of ["aria-label", "title", "placeholder", "alt", "data-tooltip-text"])
          texts.add(element.getAttribute(name) ?? "");
      }
    };

    const [toad, monster, dog, npc] = ["toad", "monster", "dog", "npc"].map((type) =>
      game.actors.find((actor) => actor.type === type),
    );
    const packed = await Promise.all(
      ["toads-gear", "dogs-equipment", "dogs-skills"].map((name) =>
        game.packs.get(`dogs-and-toads.${name}`).getDocuments(),
      ),
    );
    const samples = new Map(packed.flat().map((item) => [`${item.type} ${item.system.behaviour}`, item]));
    for (const document of [...game.actors, ...samples.values()]) {
      await document.sheet.render({ force: true });
      await look();
      await document.sheet.close();
    }

    for (const [actor, foe, key] of [
      [toad, monster, "seek"],
      [dog, npc, "dex"],
    ]) {
      for (const each of [actor, foe]) await api.addToFight({ actor: each });
      await game.combat.startCombat();
      await actor.rollTest(key);
      await api.askForTest(key);
      for (const item of actor.items) await item.use({ targets: [foe] });
      await look();
      await game.combat.delete();
    }
    for (const id of ["encounter", "reaction", "openPortal", "rollMonsterStats", "newDay"]) await api.actions[id]();
    await api.actions.downtime({ days: 30 });
    await api.actions.levelUp({ actor: dog });
    await api.actions.quotePrice({ category: "tool" });
    for (const open of ["openRefereeScreen", "openOpponents", "openCalendar", "openDowntime", "openWelcome"])
      void api[open]();
    for (const id of ["toads", "dogs"]) {
      await api.openBuilder(id);
      await look();
    }

    const all = [...texts, ...preview.notifications.map(({ message }) => message)];
    // Users' names and formulas are the same in every language, and Foundry names its own statuses.
    const neutral = new RegExp(
      `${game.users.map(({ name }) => name).join("|")}|&\\w+;|\\{.*?\\}|@\\w+|floor\\(|max\\(|^Blind$|^Invisible$`,
      "g",
    );
    return {
      english: all
        .filter((text) => /[a-z]{2,}/i.test(text.replace(neutral, "")))
        .map((text) => text.trim().slice(0, 120)),
      translated: all.filter((text) => /[ａ-ｚ]/.test(text)).length,
    };
  });
  expect(english).toEqual([]);
  expect(translated).toBeGreaterThan(500);
});
