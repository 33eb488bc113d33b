import { carried, importActor, PLAYED } from "./documents";
import { host, must, type Actor, type Scene } from "./host";

/** What each of the README's pictures shows, in the sample world. Every die is fixed. */

interface Cast {
  scene: Scene;
  hero: Actor;
  foe: Actor;
}

/** Shows the map on which characters of this type stand, with its tokens so many pixels right of the middle. */
async function viewMap(type: string, right: number, scale: number): Promise<Cast> {
  const hasParty = ({ tokens }: Scene): boolean => tokens.contents.some(({ actor }) => actor.type === type);
  const scene = must(host.game.scenes.contents.find(hasParty), "a scene");
  await scene.update({ active: true });
  await scene.view();
  await host.preview.idle();
  const tokens = scene.tokens.contents;
  const middle = (axis: "x" | "y"): number => tokens.reduce((sum, token) => sum + token[axis] + 50, 0) / tokens.length;
  host.canvas.pan({ x: middle("x") - right / scale, y: middle("y"), scale });
  const [hero, , foe] = tokens.map(({ actor }) => actor);
  return { scene, hero: must(hero, "a hero"), foe: must(foe, "a foe") };
}

async function attack(actor: Actor, weapon: string, target: Actor, faces: number[]): Promise<void> {
  host.preview.queueDice(faces);
  await carried(actor, weapon).use({ targets: [target] });
}

async function toad(): Promise<void> {
  const { hero, foe } = await viewMap("toad", -410, 0.45);
  await hero.update({ "system.wounds.bite": { value: 2 } });
  host.preview.queueDice([2, 5]);
  await hero.rollTest("frighten");
  await attack(hero, "doppelhander", foe, [3, 2]);
  await hero.sheet.render({ force: true, position: { left: 245 } });
}

async function dog(): Promise<void> {
  const { hero, foe } = await viewMap("dog", -430, 0.45);
  await hero.update({ "system.hp.value": 11 });
  host.preview.queueDice([8]);
  await hero.rollTest("str");
  await attack(hero, "mace", foe, [15, 1]);
  await hero.sheet.render({ force: true, position: { left: 200 } });
}

async function fight(): Promise<void> {
  const { scene, hero, foe } = await viewMap("dog", 0, 0.8);
  await hero.update({ "system.hp.value": 11 });
  const begun = must((await host.Combat.createDocuments([{ active: true, scene: scene.id }]))[0], "a fight");
  const fighters = scene.tokens.contents.map(({ id, actor }) => ({
    tokenId: id,
    sceneId: scene.id,
    actorId: actor.id,
  }));
  await begun.createEmbeddedDocuments("Combatant", fighters);
  await begun.startCombat();
  await begun.nextTurn();
  await attack(hero, "mace", foe, [15, 1]);
}

async function referee(): Promise<void> {
  const { hero } = await viewMap("toad", 0, 0.5);
  await hero.update({ "system.wounds.bite": { value: 4 } });
  await importActor("toads-actors", "mother-ansa", PLAYED);
  await importActor("dogs-actors", "vesna-quince", { ...PLAYED, "system.hp.value": 7 });
  await host.game.system.api.openRefereeScreen();
}

export const pictures = { toad, dog, fight, referee };
