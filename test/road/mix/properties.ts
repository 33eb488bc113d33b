import fc from "fast-check";
import { beforeAll, expect, test } from "vitest";
import { demand, demandConserved, demandSame, lookAtAll, undoAll, undoOrRefuse } from "./checks";
import { Evening, picker, plans, type Plan } from "./evening";
import { differences, look, type Shown } from "../support";

/** Shared among the properties and the tables. Set LONG=1 for the long run, or SEQUENCES, and SEED to explore. */
const SEQUENCES = Number(process.env.SEQUENCES ?? (process.env.LONG ? 10_000 : 300));
const PATIENCE = { timeout: SEQUENCES * 1000 + 60_000 };

/** Numbers that an outcome is worked out from. */
const DRIFTS = {
  level: 3,
  "ac.value": 12,
  "attributes.con.value": 6,
  threshold: 9,
  damageBonus: 3,
  "skills.hurt.value": 1,
};

/** What must hold of any play at one kind of table, which takes this `share` of the sequences. */
export function testProperties({ generation, withPlayer, share }): void {
  let evening: Evening;
  beforeAll(async () => void (evening = await Evening.open(generation, withPlayer)));

  function property(title: string, { part, edited }, check: (plan: Plan) => Promise<void>): void {
    const holds = (plan: Plan) => evening.tell(() => evening.begin(plan.scene).then(() => check(plan)));
    const numRuns = Math.round(SEQUENCES * share * part);
    test(title, PATIENCE, () => fc.assert(fc.asyncProperty(plans({ edited }), holds), { numRuns }));
  }

  property(
    "nothing is made or lost, and every card shows its true state",
    { part: 0.2, edited: true },
    async ({ steps }) => {
      const { table } = evening;
      let shown = new Map<string, Shown>();
      for (const step of steps) {
        const [before, earlier] = [table.state(), shown];
        await evening.play(step);
        shown = await lookAtAll(evening);
        demandConserved(evening, shown);

        const { card, words, answer } = evening.gesture ?? {};
        const { states = [], rows } = shown.get(card?.id) ?? {};
        if (answer === false) demandSame(before, table.state(), "A refusal changed something:");
        if (answer === true && words === "undo")
          demand(!states.includes("applied"), "An undone card shows as applied.");
        if (answer === true && words === "apply")
          demand(!states.includes("undone"), "An applied card shows as undone.");
        if (card && differences(before, table.state()).length) {
          const moved = JSON.stringify(rows) !== JSON.stringify(earlier.get(card.id).rows);
          demand(moved, "A card changed the world, and shows what it showed before.");
        }
        // Only a reaction or a deletion reaches another card's rows.
        for (const [id, { rows }] of [...earlier].filter(([id]) => id !== card?.id)) {
          for (const row of rows) {
            const now = shown.get(id).rows.find((each) => each.id === row.id);
            const kept = now?.state === row.state || /cancelled|gone/.test(`${row.state} ${now?.state}`);
            demand(
              kept && now?.text === row.text,
              `"${row.text}", ${row.state}, became "${now?.text}", ${now?.state}.`,
            );
          }
        }
        if (!evening.edit && ![...shown.values()].some(({ states }) => /applied|gone/.test(states.join())))
          demandSame(evening.start, table.state(), "No card shows as applied, and yet:");
      }
    },
  );

  property(
    "undoing everything, in any order, ends at the start",
    { part: 0.38, edited: true },
    async ({ steps, seed }) => {
      const { table, start } = evening;
      const past = [];
      const typedAt = steps.findIndex(([move]) => move === "type");
      for (const [index, step] of steps.entries()) {
        if (index < typedAt) past.push(table.state());
        await evening.play(step);
      }
      const { edit } = evening;
      const pick = picker(seed);
      let refusals = await undoAll(evening, pick);
      // What came off a stack cannot go back once that stack is deleted, and is then what later refusals name.
      const stranded = evening.cards.some(({ system }) =>
        system.outcome.rows.some(({ holders }) => holders.length > 1 && holders.includes(edit?.deleted)),
      );
      const reverted = edit && (refusals.length > 0 || stranded);
      if (reverted) {
        demand(
          stranded || edit.names.some((name) => refusals.join().includes(name)),
          "No refusal names what was edited by hand.",
        );
        evening.story.push("the edit is reverted by hand");
        await edit.revert();
        await table.idle();
        refusals = await undoAll(evening, pick);
      }
      demand(!refusals.length, "Some cards can never be undone.");
      if (edit && !reverted)
        demand(edit.isKept(start, table.state(), past), `The hand edit was lost: ${differences(start, table.state())}`);
      // A fight that was put back by hand has the marks of cards that were undone without it.
      const stays = edit && (!reverted || edit.key === "fight.");
      const isEdit = (line: string) =>
        stays && (line.startsWith(edit.key) || (!reverted && line.includes("/condition ")));
      demandSame(start, table.state(), "Everything is undone, and yet:", isEdit);
    },
  );

  property(
    "re-applying a card that was just undone restores the same world",
    { part: 0.15, edited: true },
    async ({ steps }) => {
      const { table } = evening;
      for (const step of steps) await evening.play(step);
      for (const card of evening.cards) {
        const { states, rows } = await look(card);
        // Apply would also bring in the rows that were not applied before.
        if (!states.includes("applied") || states.some((state) => /waiting|undone/.test(state))) continue;
        const before = table.state();
        if (await undoOrRefuse(evening, card)) continue;
        evening.story.push(`apply ${evening.name(card)}`);
        demand(await card.apply(), "Re-apply was refused.");
        await table.idle();
        demandSame(before, table.state(), "Undo and Re-apply changed something:");
        expect((await look(card)).rows).toEqual(rows);
      }
    },
  );

  property("a late Apply does what the card said", { part: 0.15, edited: false }, async ({ steps }) => {
    const { table } = evening;
    const { game, foundry } = table.gm;
    await game.settings.set("dogs-and-toads", "gmApproves", true);

    /** Moves every number that the card does not itself write. */
    async function drift(actors: any[], direction: number, written: string[]): Promise<void> {
      for (const document of actors.flatMap((actor) => [actor, ...actor.items])) {
        const { system } = document.toObject();
        const changes = Object.entries(DRIFTS).flatMap(([path, by]) => {
          const value = foundry.utils.getProperty(system, path);
          const free = typeof value === "number" && !written.some((line) => line.includes(`.${path}:`));
          return free ? [[`system.${path}`, value + direction * by]] : [];
        });
        if (changes.length) await document.update(Object.fromEntries(changes));
      }
    }

    for (const step of steps.slice(0, 5)) {
      const [posted] = await evening.play(step);
      const said = posted && (await look(posted));
      if (!said?.states.includes("waiting")) continue;
      const [saved, before, items] = [await table.save(), table.state(), game.actors.map(({ items }) => items.size)];
      await posted.apply();
      await table.idle();
      const promptly = table.state();
      // A number that drifts on an item would travel with it.
      if (game.actors.map(({ items }) => items.size).join() !== items.join()) continue;

      await table.reset(saved);
      evening.story.push("  levels, AC, thresholds and skills rise; Apply; they fall again");
      const card = game.messages.get(posted.id);
      // To lower a skill by hand would make the choice that a fate asks for.
      const actors = game.actors.filter(({ system }) => !system.fate);
      await drift(actors, 1, differences(before, promptly));
      await card.apply();
      await drift(actors, -1, differences(before, promptly));
      await table.idle();
      demandSame(promptly, table.state(), "A late Apply differs from a prompt one:");
      expect((await look(card)).rows.map(({ text }) => text)).toEqual(said.rows.map(({ text }) => text));
    }
  });

  property(
    "play that goes on after a lost write, with no retry, can all be undone",
    { part: 0.06, edited: false },
    async ({ steps, seed }) => {
      const { table, start } = evening;
      const pick = picker(seed);
      for (const step of steps) {
        const writes = pick([1, 2, 3, Infinity, Infinity]);
        table.cutAfter(writes);
        await evening.play(step);
        if (table.reconnect()) evening.story.push(`  cut after ${writes} writes`);
      }
      demand(!(await undoAll(evening, pick)).length, "Some cards can never be undone.");
      // A mule that half an undo left in service was not to be had, so another may have been set aside.
      const isSpare = (line: string) =>
        /^Stair Mule \d+\S.*: undefined -> /.test(line) && !/employer.* -> ./.test(line);
      demandSame(start, table.state(), "Everything is undone, and yet:", isSpare);
    },
  );

  property(
    "a retry after any lost write gives the same end, and the same undo",
    { part: 0.06, edited: false },
    async ({ steps }) => {
      const { table } = evening;
      for (const step of steps.slice(0, -2)) await evening.play(step);

      async function attempt(step, ids: number, writes: number) {
        table.cutAfter(writes);
        let posted = await evening.play(step, ids);
        const lost = table.reconnect();
        if (lost) evening.story.push(`  cut after ${writes} writes, and tried again`);
        if (lost && !posted.length && !evening.gesture) posted = await evening.play(step, ids);
        const { card, make, words } = evening.gesture ?? {};
        if (lost) await make?.();
        const touched = card ? [card] : posted;
        if (!card || !/^(apply|undo)/.test(words)) for (const each of touched) await each.apply();
        await table.idle();
        const end = table.state();
        const shown = [...(await lookAtAll(evening)).values()].map(({ states }) => states.join());
        for (const each of touched) await each.undo();
        await table.idle();
        return { lost, end, shown, undone: table.state() };
      }

      for (const step of steps.slice(-2)) {
        const [saved, ids, story] = [await table.save(), evening.newIds(), [...evening.story]];
        const again = async () => table.reset(saved).then(() => (evening.story = [...story]));
        const whole = await attempt(step, ids, Infinity);
        for (let writes = 0; ; writes++) {
          await again();
          const cut = await attempt(step, ids, writes);
          if (!cut.lost) break;
          demandSame(whole.end, cut.end, "The retry ended somewhere else:");
          demandSame(whole.shown, cut.shown, "After the retry the cards show other states:");
          demandSame(whole.undone, cut.undone, "After the retry, Undo ended somewhere else:");
        }
        await again();
        await evening.play(step, ids);
      }
    },
  );
}
