import { packUuid } from "../../../src/core/foundry/ids";
import { lastCard, onLastCard, onRow, onScreen, onSheet } from "./controls";
import { carried } from "./documents";
import type { Features } from "./features";
import { must, type Actor, type Item } from "./host";
import { failTest, quote, unload } from "./states";
import { confirming } from "./windows";
import { fightOf, lead, UNKNOWN_SKILL } from "./world";

const dog = (): Actor => lead("dog");
const item = (slug: string): Item => carried(dog(), slug);
const onDog = (selector: string) => () => onSheet(dog(), selector);

function enrage(): Promise<unknown> {
  const flags = { "dogs-and-toads": { closingDamage: "2d6" } };
  return dog().createEmbeddedDocuments("ActiveEffect", [{ name: "Rage", flags }]);
}

export const DOG_FEATURES: Features = {
  dogTest: {
    request: () => ({ actor: dog(), attribute: "str" }),
    hotbar: () => ["rollTest", dog().uuid, "str"],
    button: onDog("[data-test=str]"),
    played: true,
  },
  // The target is in the fight, so each blow also redraws the tracker.
  dogAttack: {
    prepare: () => fightOf("dogs"),
    faces: [18, 1],
    target: () => lead("npc"),
    request: () => ({ item: item("great-sword"), targets: [lead("npc")] }),
    hotbar: () => ["useItem", item("great-sword").uuid],
    button: () => onRow(dog(), item("great-sword"), "attack"),
    played: true,
  },
  reload: {
    prepare: unload,
    faces: [1],
    request: () => ({ item: item("crossbow") }),
    button: () => onRow(dog(), item("crossbow"), "reload"),
    played: true,
  },
  useSkill: {
    target: dog,
    request: () => ({ item: item("heal"), targets: [dog()] }),
    hotbar: () => ["useItem", item("heal").uuid],
    button: () => onRow(dog(), item("heal"), "usePower"),
    played: true,
  },
  loseHp: {
    prepare: failTest,
    request: () => ({ actor: dog() }),
    button: () => onLastCard("[data-value=cost]"),
    played: true,
  },
  levelUp: { request: () => ({ actor: dog() }), button: onDog("[data-action=levelUp]"), played: true },
  learnSkill: {
    request: () => ({ actor: dog(), skill: packUuid("dogs-skills", "Item", UNKNOWN_SKILL) }),
    button: () => confirming("skill picker", "[data-action=pick]"),
    played: true,
  },
  newDay: {
    prepare: () => item("heal").use({ targets: [dog()] }),
    request: () => ({}),
    macro: "new-day",
    button: () => onScreen("dogs", "[data-command=day]"),
    played: onDog("[data-action=newDay]"),
  },
  buy: {
    prepare: quote,
    request: () => ({ actor: dog(), quote: lastCard() }),
    button: () => confirming("buyer picker", "[data-action=pick]"),
    played: () => onLastCard("[data-value^=buy]"),
  },
  valueTest: { request: () => ({ value: 10 }), button: () => confirming("value test options") },
  quotePrice: {
    request: () => ({ category: "tool" }),
    macro: "price-tool",
    button: () => onScreen("dogs", "[data-command=tool]"),
  },
  dogsAsk: { call: () => ["askForTest", "str"], button: () => onScreen("dogs", "[data-test-key=str]") },
  closingDamage: {
    prepare: enrage,
    deed: () => must(dog().effects.contents[0], "an effect").delete(),
    button: onDog("[data-action=deleteEffect]"),
  },
};
