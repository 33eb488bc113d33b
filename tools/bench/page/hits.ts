import { click, onRow } from "./controls";
import { carried } from "./documents";
import { host, must, type Data } from "./host";
import { quiet } from "./measure";
import { lead, target, type ActorType } from "./world";

interface Hit {
  by: ActorType;
  weapon: string;
  at: ActorType;
  faces: number[];
  /** How many rows its card must apply. */
  rows: number;
}

export const HITS: Record<string, Hit> = {
  Sword: { by: "dog", weapon: "great-sword", at: "npc", faces: [18, 1], rows: 1 },
  "Crossbow, which spends its shot": { by: "dog", weapon: "crossbow", at: "npc", faces: [18, 1], rows: 2 },
  "A toad's, which ticks a skill": { by: "toad", weapon: "doppelhander", at: "monster", faces: [3, 2], rows: 2 },
};

const PATIENCE_MS = 20_000;

/** On the GM's page. Hits the target so many times, and by hand leaves both sides ready for the next. */
export async function wearOut(name: string, times: number): Promise<void> {
  const { by, weapon, at, faces } = must(HITS[name], name);
  const item = carried(lead(by), weapon);
  const mend = async (): Promise<void> => {
    const wounds = Object.keys(lead(at).system.wounds ?? {}).map((id) => [`system.wounds.${id}`, host._del]);
    await lead(at).update(
      at === "npc" ? { "system.hp": { value: 20, max: 20 } } : (Object.fromEntries(wounds) as Data),
    );
    await (by === "dog"
      ? item.update({ "system.loaded": true })
      : lead(by).update({ "system.skills.hurt.ticked": false }));
  };
  for (let hit = 0; hit < times; hit++) {
    await mend();
    host.preview.queueDice(faces);
    await item.use({ targets: [lead(at)] });
  }
  await mend();
}

/** On the player's page. Gives the click, which counts the milliseconds until their own chat log shows every row applied. */
export async function aimHit(name: string): Promise<() => Promise<number>> {
  const { by, weapon, at, faces, rows } = must(HITS[name], name);
  const button = await onRow(lead(by), carried(lead(by), weapon), "attack");
  target(lead(at));
  host.preview.queueDice(faces);
  await quiet();

  const posted = host.game.messages.contents.length;
  const landed = (): boolean => {
    const card = `.chat-log [data-message-id="${host.game.messages.contents[posted]?.id ?? ""}"]`;
    const shown = [...document.querySelectorAll(`${card} .dt-card-rows > li`)];
    return shown.length >= rows && shown.every((row) => row.matches(".applied"));
  };
  return async () => {
    const start = performance.now();
    click(button);
    while (!landed()) {
      if (performance.now() - start > PATIENCE_MS) throw new Error(`${name}: the hit never landed.`);
      await new Promise((resolve) => setTimeout(resolve));
    }
    return performance.now() - start;
  };
}
