import { carried, importActor, PLAYED, startFight } from "./documents";
import { host, type Actor } from "./host";

/** What each of the README's pictures shows. Every die is fixed, so a picture changes only when the system does. */

async function attack(actor: Actor, weapon: string, target: Actor, faces: number[]): Promise<void> {
  host.preview.queueDice(faces);
  await carried(actor, weapon).use({ targets: [target] });
}

async function toad(): Promise<void> {
  const wounds = { bite: { value: 2 } };
  const bryony = await importActor("toads-actors", "bryony-slake", { ...PLAYED, "system.wounds": wounds });
  host.preview.queueDice([2, 5]);
  await bryony.rollTest("frighten");
  await attack(bryony, "doppelhander", await importActor("toads-actors", "crater-hound"), [3, 2]);
  await bryony.sheet.render({ force: true });
}

async function dog(): Promise<void> {
  const marga = await importActor("dogs-actors", "marga-portcullis", { ...PLAYED, "system.hp.value": 11 });
  host.preview.queueDice([8]);
  await marga.rollTest("str");
  await attack(marga, "mace", await importActor("dogs-actors", "guild-bravo"), [15, 3]);
  await marga.sheet.render({ force: true });
}

async function fight(): Promise<void> {
  const marga = await importActor("dogs-actors", "marga-portcullis", { ...PLAYED, "system.hp.value": 11 });
  const vesna = await importActor("dogs-actors", "vesna-quince", PLAYED);
  const tick = await importActor("dogs-actors", "tick-sallow", PLAYED);
  const bravo = await importActor("dogs-actors", "guild-bravo");
  const sergeant = await importActor("dogs-actors", "toll-sergeant");
  const begun = await startFight([marga, vesna, tick, bravo, sergeant]);
  await begun.nextTurn();
  await attack(vesna, "crossbow", bravo, [16, 3]);
  await begun.nextTurn();
  await sergeant.sheet.render({ force: true });
}

async function referee(): Promise<void> {
  await importActor("toads-actors", "bryony-slake", { ...PLAYED, "system.wounds": { bite: { value: 4 } } });
  for (const slug of ["osk-tolliver", "mother-ansa"]) await importActor("toads-actors", slug, PLAYED);
  await importActor("dogs-actors", "marga-portcullis", { ...PLAYED, "system.hp.value": 11 });
  for (const slug of ["tick-sallow", "vesna-quince"]) await importActor("dogs-actors", slug, PLAYED);
  await host.game.system.api.openRefereeScreen();
}

export const pictures = { toad, dog, fight, referee };
