import { optional } from "../checks";
import { actorType, gameOf, type Options } from "../games";
import { askForTest } from "../referee/ask";
import { kits, testNamed, type Kit, type Link } from "../referee/kits";
import { ASKED_MODES } from "../referee/tests";
import { refuse } from "../refusal";
import { pick } from "../sheets/picker";
import { phrase, t } from "../text";

/** The selected tokens, else the user's own character, else whichever of their characters they pick. */
async function rollers(kit: Kit): Promise<Actor.Implementation[]> {
  const fits = (actor: Actor.Implementation): boolean => actor.isOwner && gameOf(actor)?.id === kit.id;
  const selected = (canvas.tokens?.controlled ?? []).flatMap(({ actor }) => actor ?? []).filter(fits);
  if (selected.length || game.user.isGM) return [...new Set(selected)];
  const { character } = game.user;
  if (character && fits(character)) return [character];

  const owned = game.actors.filter((actor) => fits(actor) && actorType(actor)?.character === true);
  if (!owned.length) refuse("DT.Habits.Nobody", { game: phrase(`DT.Game.${kit.id}`) });
  if (owned.length === 1) return owned;
  const entries = owned.map((actor) => ({ value: actor, name: actor.name, img: actor.img }));
  const picked = await pick(t("DT.Habits.WhoRolls"), entries);
  return picked ? [picked] : [];
}

/** A GM with no token selected asks the party. */
async function roll(kit: Kit, key: string, options: Options): Promise<void> {
  const actors = await rollers(kit);
  if (!actors.length && game.user.isGM) await askForTest(key, options);
  for (const actor of actors) await actor.rollTest(key, options);
}

/** Reads a test, a difficulty and a visibility, in any order. Only the first is needed. */
export async function testLink(words: string[]): Promise<Link> {
  const { kit, key } = testNamed(words.find((word) => kits.some(({ testKeys }) => testKeys.includes(word))));
  const tests = await kit.tests();
  const mode = ASKED_MODES.find((each) => words.includes(each));
  const { option, check, words: inWords } = tests.difficulty;
  const rest = words.filter((word) => ![key, mode, option].includes(word)).join(" ");
  const difficulty = optional(check)(rest || null, option);
  const test = tests.label(key);
  return {
    label: difficulty ? phrase("DT.Habits.TestLink", { test, difficulty: inWords(difficulty) }) : test,
    follow: () => roll(kit, key, { [option]: difficulty, mode }),
  };
}
