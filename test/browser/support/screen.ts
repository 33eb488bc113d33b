import { expect, type Locator, type Page } from "@playwright/test";
import axeCore from "axe-core";

export async function openSheet(page: Page, uuid: string): Promise<Locator> {
  const id = await page.evaluate(async (uuid) => {
    await preview.idle();
    return (await (await fromUuid(uuid)).sheet.render({ force: true })).id;
  }, uuid);
  return page.locator(`[id="${id}"]`);
}

/** Opens one of the system's compendiums. Its rows are `.entry` and its folders `.folder-header`. */
export async function openPack(page: Page, name: string): Promise<Locator> {
  await page.evaluate((name) => game.packs.get(`${game.system.id}.${name}`).render(true), name);
  return page.locator(`.compendium-directory[id$="_${name}"]`);
}

export async function openTab(
  page: Page,
  tab: "chat" | "combat" | "actors" | "items" | "journal" | "tables" | "compendium" | "settings",
): Promise<Locator> {
  await page.locator(`#sidebar-tabs [data-tab="${tab}"]`).click();
  return page.locator(`#${tab}`);
}

export async function queueDice(page: Page, faces: number[]): Promise<void> {
  await page.evaluate((faces) => preview.queueDice(faces), faces);
}

/** Fills in the window that a roll opens after `preview.enterDiceByHand()`. */
export async function enterDice(page: Page, faces: number[]): Promise<void> {
  const resolver = page.locator(".roll-resolver").last();
  for (const [index, face] of faces.entries()) await resolver.locator("input").nth(index).fill(String(face));
  await resolver.getByRole("button", { name: "Submit" }).click();
}

export function cards(page: Page): Locator {
  return page.locator("#chat .chat-message");
}

export function lastCard(page: Page): Locator {
  return cards(page).last();
}

/** The text of every notification that this page has shown. */
export function notifications(page: Page): Promise<string[]> {
  return page.evaluate(() => preview.notifications.map(({ message }) => message));
}

/** Chooses who sees this user's rolls, in the chat's own list. */
export async function setMode(page: Page, mode: "public" | "gm" | "blind" | "self"): Promise<void> {
  const suffix = await page.evaluate(() => (game.release.generation === 13 ? "roll" : ""));
  await page.locator("#message-mode").selectOption(mode + suffix, { force: true });
}

export async function setTheme(page: Page, theme: "light" | "dark"): Promise<void> {
  await page.evaluate((theme) => game.settings.set("core", "previewTheme", theme), theme);
}

/** A real drag with the mouse. Pressing on a window raises it, so the two must not overlap. */
export async function drag(from: Locator, to: Locator): Promise<void> {
  await from.dragTo(to);
  await to.page().evaluate(() => preview.idle());
}

/** Drops a document as though it had been dragged from the sidebar or a compendium. */
export async function dropDocument(onto: Locator, uuid: string): Promise<void> {
  await onto.evaluate(async (element, uuid) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.setData("text/plain", JSON.stringify({ type: uuid.split(".").at(-2), uuid }));
    element.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    await preview.idle();
  }, uuid);
}

const WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

/** What axe finds in these windows or cards: by default under WCAG A and AA, or else under the rules named. */
export async function violationsIn(parts: Locator, rules?: string[]): Promise<string[]> {
  const page = parts.page();
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axeCore.source);
  const runOnly = rules ? { type: "rule", values: rules } : { type: "tag", values: WCAG };
  return parts.evaluateAll(async (elements, runOnly) => {
    const { violations } = await axe.run(elements, { runOnly, resultTypes: ["violations"], selectors: false });
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}`));
  }, runOnly);
}

export async function expectAccessible(part: Locator): Promise<void> {
  await expect(part).toBeAttached();
  expect(await violationsIn(part)).toEqual([]);
}
