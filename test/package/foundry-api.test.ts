import { expect, test } from "vitest";
import { quotedNames } from "../quoted-names";
import { foundryMembers } from "./foundry-members";

// The browser tests check each member that they reach, cast or not. This checks the code that they do not reach.
test("every member of Foundry that the system names is listed in docs/foundry-api.md", () => {
  const listed = new Set(quotedNames("docs/foundry-api.md").flat());
  const members = foundryMembers();

  // One of each way of naming a member: a property, an override, a destructuring and a hook.
  expect([...members.keys()]).toEqual(expect.arrayContaining(["activeGM", "_preCreate", "Actors", "userConnected"]));
  expect([...members].filter(([name]) => !listed.has(name)).map(([name, place]) => `${name} at ${place}`)).toEqual([]);
}, 180_000);
