import { expect, type Locator, type Page } from "@playwright/test";
import { openTab } from "./screen";

/** A square of the map, counted from 0 at the picture's top left. */
export type Square = [column: number, row: number];

function idle(page: Page): Promise<void> {
  return page.evaluate(() => preview.idle());
}

/** Makes a scene of 12 by 8 squares active, and gives its UUID. */
export async function createScene(gm: Page, data: Record<string, unknown> = {}): Promise<string> {
  const scene = { name: "Field", active: true, width: 1200, height: 800, padding: 0, ...data };
  const uuid = await gm.evaluate(async (scene) => (await Scene.create(scene)).uuid, scene);
  await idle(gm);
  return uuid;
}

/**
 * A token's element, by the UUID of the token or of its actor. Its classes are `controlled`, `hover`, `targeted`, `turn`
 * and `concealed`, and it holds `.art`, `.nameplate` and `.bar1`. There is none if this user cannot see it.
 */
export async function tokenOf(page: Page, uuid: string): Promise<Locator> {
  await idle(page);
  const id = await page.evaluate((uuid) => {
    const found = fromUuidSync(uuid);
    return found.documentName === "Token" ? found.id : found.getActiveTokens(false, true)[0].id;
  }, uuid);
  return page.locator(`#board [data-token-id="${id}"]`);
}

/** Where the middle of a square is, from the board's corner, which is also the page's. */
export function pointOf(page: Page, [column, row]: Square): Promise<{ x: number; y: number }> {
  return page.locator("#board .stage").evaluate(
    (stage, { column, row }) => {
      const { sceneX, sceneY, size } = canvas.scene.getDimensions();
      const [{ left, top }, zoom] = [stage.getBoundingClientRect(), canvas.stage.scale.x];
      return { x: left + (sceneX + (column + 0.5) * size) * zoom, y: top + (sceneY + (row + 0.5) * size) * zoom };
    },
    { column, row },
  );
}

/** Drags an actor onto a square, from the sidebar by its UUID or from any row. Gives the UUID of the token's actor. */
export async function dropActor(gm: Page, actor: string | Locator, square: Square): Promise<string> {
  await idle(gm);
  const count = () => gm.evaluate(() => canvas.scene.tokens.size);
  const before = await count();
  const row =
    typeof actor === "string"
      ? (await openTab(gm, "actors")).locator(`[data-entry-id="${actor.split(".").at(-1)}"]`)
      : actor;
  await row.dragTo(gm.locator("#board"), { targetPosition: await pointOf(gm, square) });
  await expect.poll(count).toBe(before + 1);
  return gm.evaluate(() => canvas.scene.tokens.contents.at(-1).actor.uuid);
}

export async function dragToken(page: Page, uuid: string, square: Square): Promise<void> {
  await (await tokenOf(page, uuid)).hover();
  const { x, y } = await pointOf(page, square);
  await page.mouse.down();
  await page.mouse.move(x, y, { steps: 3 });
  await page.mouse.up();
  await idle(page);
}

/** Clicks the first token, and Shift-clicks the rest. */
export async function selectTokens(page: Page, ...uuids: string[]): Promise<void> {
  for (const [index, uuid] of uuids.entries())
    await (await tokenOf(page, uuid)).click({ modifiers: index > 0 ? ["Shift"] : [] });
  await idle(page);
}

/** Points at the first token and presses T, and then Shift+T over the rest. As in Foundry, each press toggles. */
export async function targetTokens(page: Page, ...uuids: string[]): Promise<void> {
  await page.evaluate(() => document.activeElement.blur());
  for (const [index, uuid] of uuids.entries()) {
    await (await tokenOf(page, uuid)).hover();
    await page.keyboard.press(index > 0 ? "Shift+T" : "t");
  }
  await idle(page);
}

/** Right-clicks a token. The HUD has "Toggle combat", "Hide", "Target" and a `[data-status-id]` for each status. */
export async function openHud(page: Page, uuid: string): Promise<Locator> {
  await (await tokenOf(page, uuid)).click({ button: "right" });
  await idle(page);
  return page.locator("#token-hud");
}

/** Every text that has floated over this tab's map, in order. */
export async function floatingTexts(page: Page): Promise<string[]> {
  await idle(page);
  return page.evaluate(() => preview.floatingTexts.map(({ text }) => text));
}
