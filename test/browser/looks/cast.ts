import type { Page } from "@playwright/test";
import { createActor, packUuid, userId } from "../support";

/** `empty` is a new world's blank documents, `full` is play under way, and `long` is the same with long names. */
export type Fill = "empty" | "full" | "long";

const LONG = " the Unpronounceable, of Llanfairpwllgwyngyllgogerychwyrndrobwll";
const PROSE = `<p>Came up the gully owing money, and has not spoken of it since. To learn more, [[/test seek]]
  or [[/test nonsense]], or ask @UUID[${packUuid("toads-actors/doomsayer")}]{the doomsayer}.</p>`;
const ITEMS = {
  gear: "toads-gear/musket",
  weapon: "dogs-equipment/crossbow",
  armour: "dogs-equipment/heavy-armour",
  possession: "dogs-equipment/brass-eye",
  skill: "dogs-skills/berserk",
  spellItem: "dogs-equipment/ring-of-magic-dart",
};

export const ITEM_TYPES = Object.keys(ITEMS);

/** The UUID of an actor or item for each role. */
export type Cast = Record<string, string>;

const details = { biography: { value: PROSE }, notes: PROSE };
const wounds = { cut: { value: 4, label: "Bitten", persistent: true }, stump: { value: 2, circled: true } };
const from = (pack: string, slugs: string) => slugs.split(" ").map((slug) => `${pack}/${slug}`);

const ACTORS = {
  toad: {
    from: "toads-actors/bryony-slake",
    system: { details, wounds, skills: { hurt: { ticked: true } } },
    items: from("toads-gear", "musket lodestone"),
  },
  monster: { from: "toads-actors/crater-hound", system: { details, wounds: { cut: { value: 3 } } } },
  dog: {
    from: "dogs-actors/marga-portcullis",
    system: { details, level: 3, coins: 125000, hp: { value: 108, max: 140 }, overrides: { ac: 17 } },
    items: [
      ...from("dogs-skills", "berserk bless curse dodge poison"),
      ...from("dogs-equipment", "crossbow great-sword ring-of-magic-dart rope"),
    ],
  },
  spareToad: { from: "toads-actors/pim-farrago" },
  spareDog: { from: "dogs-actors/tick-sallow" },
  npc: { from: "dogs-actors/toll-sergeant", system: { details, hp: { value: 40, max: 40 } } },
};

/** Friends fill the party's lists. The first player may read the friends' sheets, and sees little of the opponents'. */
const FRIENDS = {
  toadFriend: { from: "toads-actors/osk-tolliver", system: { wounds: { ...wounds, fall: { value: 6 } } } },
  dogFriend: { from: "dogs-actors/vesna-quince", system: { hp: { value: 0 } } },
};

function ownership(role: string) {
  if (role in FRIENDS) return { default: 2, [userId("player2")]: 3 };
  return ["monster", "npc"].includes(role) ? { default: 1 } : { [userId("player1")]: 3 };
}

export async function gatherCast(gm: Page, fill: Fill): Promise<Cast> {
  // The same well-spread dice every time, so that every run is shown the same words.
  await gm.evaluate(() => {
    let draw = 0.5;
    CONFIG.Dice.randomUniform = () => (draw = (draw + Math.SQRT2) % 1);
  });
  const cast = {};
  for (const [role, recipe] of Object.entries({ ...ACTORS, ...FRIENDS })) {
    const blank = {
      type: /toad|monster|dog|npc/.exec(role.toLowerCase())[0],
      name: "Nobody",
      ownership: { default: 2 },
    };
    cast[role] = await createActor(gm, fill === "empty" ? blank : { ...recipe, ownership: ownership(role) });
  }
  const items = await gm.evaluate(
    async ({ fill, entries, suffix }) => {
      const made = {};
      for (const [type, entry] of entries) {
        const [pack, slug] = entry.split("/");
        const packed = await game.packs.get(`${game.system.id}.${pack}`).getDocuments();
        const source = packed.find(({ system }) => system.slug === slug).toObject();
        const data = fill === "empty" ? { type, name: "Nothing" } : { ...source, folder: null };
        made[type] = (await Item.create({ ...data, ownership: { default: 2 } })).uuid;
      }
      if (fill !== "long") return made;
      for (const each of [...game.actors, ...game.items, ...game.actors.contents.flatMap(({ items }) => [...items])]) {
        const name = each.name + suffix;
        await each.update({ name, ...(each instanceof Actor && { prototypeToken: { name } }) });
      }
      return made;
    },
    { fill, entries: Object.entries(ITEMS), suffix: LONG },
  );
  if (fill !== "empty") await gm.evaluate(playAWhile, cast);
  return { ...cast, ...items };
}

/** Leaves effects on the sheets and a past in the calendar. */
async function playAWhile(cast) {
  const { actions } = game.system.api;
  const [toad, monster, dog] = [cast.toad, cast.monster, cast.dog].map((uuid) => fromUuidSync(uuid));
  await toad.createEmbeddedDocuments("ActiveEffect", [{ name: `Stared at by ${monster.name}`, img: monster.img }]);
  await dog.items.find(({ system }) => system.slug === "second-wind").update({ "system.uses.spent": 9 });
  await dog.items.find(({ system }) => system.slug === "curse").use({ targets: [dog] });
  await actions.setDate({ day: 38 });
  await actions.reaction({ name: monster.name });
  await actions.openPortal();
}
