import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { filesIn } from "../files";

const ACTION_ID = /= defineAction[^(]*\((?:\{\s*id: ["`]([^"`]+))?/g;

/** The system does not publish its list of actions, so it is read from the source. */
export function actionIds(): string[] {
  const source = filesIn("src").map((file) => readFileSync(`src/${file}`, "utf8"));
  const ids = Array.from(source.join("\n").matchAll(ACTION_ID), ([, id = ""]) => id);
  if (!ids.length || ids.includes("")) throw new Error("The bench cannot read the id of every action in src.");
  // An id that is worked out is one for each game.
  return [...new Set(ids.flatMap((id) => ["toads", "dogs"].map((game) => id.replace(/\$\{.*\}/, game))))];
}

/** Fails if an action or a member of the API has no case. */
export async function checkCoverage(page: Page): Promise<void> {
  const { members, covered } = await page.evaluate(() => ({
    members: bench.apiMembers().filter((member) => !member.startsWith("rules.")),
    covered: [...bench.listCases().flatMap(({ covers = [] }) => covers), ...bench.INSTANT_MEMBERS],
  }));
  const missing = [...members, ...actionIds()].filter((name) => !covered.includes(name));
  if (missing.length) throw new Error(`The bench has no case for: ${missing.join(", ")}.`);
}
