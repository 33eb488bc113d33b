import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { foundryMembers } from "../../tools/preview/foundry-members";

test("every member of Foundry that the system names is listed in docs/foundry-api.md", () => {
  const quoted = readFileSync("docs/foundry-api.md", "utf8").match(/`[^`]+`/g) ?? [];
  const listed = new Set(quoted.map((text) => text.slice(1, -1)).flatMap((text) => [text, ...text.split(".")]));
  const members = foundryMembers();

  // One of each way of naming a member: a property, an override, a destructuring and a hook.
  expect([...members.keys()]).toEqual(expect.arrayContaining(["activeGM", "renderHTML", "Actors", "userConnected"]));
  expect([...members].filter(([name]) => !listed.has(name)).map(([name, place]) => `${name} at ${place}`)).toEqual([]);
}, 180_000);
