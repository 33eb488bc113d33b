import { expect, test } from "../support";

test.use({ system: "test/browser/host/prying", apiPage: "test/browser/host/prying/api.md" });

test("each member that the system touches and its page leaves out is an error, and no other", async ({ table }) => {
  table.expectComplaint(/api.md does not list/);
  const gm = await table.join("gm");
  // What the host or a test touches is not the system's doing.
  await gm.evaluate(
    async () => void [game.user.uuid, (await new Roll("1d6").evaluate()).options, game.user.toObject()],
  );

  expect(table.complaints.map((text) => /does not list (\w+(?: of \w+)?)/.exec(text)?.[1]).sort()).toEqual([
    "CONFIG",
    "TYPES of Actor",
    "_stats of Actor",
    "_total of Roll",
    "flags of Actor",
    "setup",
    "toObject of Actor",
    "total of Roll",
    "userId of game",
    "uuid of Actor",
  ]);
});
