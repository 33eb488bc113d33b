import { expect, openTab, press } from "../support";

/** Ways to run a fight from the tracker, shared by its specs. */

export const tracker = (page) => page.locator("#combat");
export const row = (page, name) =>
  tracker(page).locator(".dt-fighter", { has: page.locator(".dt-fighter-name").getByText(name, { exact: true }) });

export async function sitDown(table, ...seats) {
  const pages = [];
  for (const seat of seats) pages.push(await table.join(seat));
  for (const page of pages) await openTab(page, "combat");
  return pages;
}

export async function endTurns(table, page, count = 1) {
  for (let turn = 0; turn < count; turn++) await press(table, tracker(page), "End turn");
}

export async function enlist(table, gm, uuids) {
  await gm.evaluate(async (uuids) => {
    const fight = game.combat ?? (await Combat.create({ active: true }));
    const fighters = uuids.map(fromUuidSync).map(({ id, token }) => ({
      actorId: id,
      ...(token && { tokenId: token.id, sceneId: token.parent.id }),
    }));
    await fight.createEmbeddedDocuments("Combatant", fighters);
  }, uuids);
  await table.idle();
}

/** Calls one of Foundry's own methods, as a macro or another tracker would. */
export async function call(table, page, method, ...given) {
  await page.evaluate(async ([method, given]) => void (await game.combat[method](...given)), [method, given]);
  await table.idle();
}

/**
 * Asserts that our rows, `combat.turns` and a descending sort on `initiative` all give this order.
 * A star marks whose turn it is.
 */
export async function expectOrder(page, round, order) {
  const seen = () =>
    page.evaluate(() => {
      const { turns, combatant, combatants, round } = game.combat;
      const named = (each) => (each === combatant ? "*" : "") + each.name;
      const rows = [...document.querySelectorAll("#combat .dt-fighter")].map(
        (row) => (row.matches("[aria-current]") ? "*" : "") + row.querySelector(".dt-fighter-name").textContent,
      );
      const ranked = combatants.contents.filter(({ initiative }) => initiative > 0);
      const sorted = ranked.sort((a, b) => b.initiative - a.initiative);
      return { round, rows: rows.join(", "), turns: turns.map(named).join(", "), ranks: sorted.map(named).join(", ") };
    });
  await expect.poll(seen).toEqual({ round, rows: order, turns: order, ranks: order });
}

export function cardsOf(page, action) {
  return page.evaluate((action) => game.messages.filter(({ system }) => system.action === action).length, action);
}

export const names = (page) => tracker(page).locator(".dt-fighter-name");

/** Adds actors as a macro would. */
export async function add(table, gm, ...uuids) {
  await table.idle();
  for (const uuid of uuids) {
    await gm.evaluate(async (uuid) => void (await game.system.api.addToFight({ actor: fromUuidSync(uuid) })), uuid);
    await table.idle();
  }
}
