const GAME = "^src/(toads|dogs)/";

function forbid(name, from, to) {
  return { name, severity: "error", from: { path: from }, to };
}

/** Imports point one way: apps -> actions -> models, dice -> rules, and a game to core. */
export default {
  forbidden: [
    // Types are erased, so only a cycle made wholly of real imports can break start-up.
    forbid("no-cycles", "^src/", { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } }),
    forbid("every-import-resolves", "^src/", { couldNotResolve: true, pathNot: "^fvtt-types" }),
    forbid("the-system-knows-no-tools", "^src/", { path: "^(tools|test|packs)/" }),
    forbid("core-knows-no-game", "^src/core/", { path: "^src/", pathNot: "^src/core/" }),
    forbid("a-game-knows-only-core", GAME, { path: "^src/", pathNot: "^src/($1|core)/" }),
    forbid("rules-stand-alone", "^src/([^/]+)/rules/", { pathNot: "^src/($1|core)/rules/" }),
    forbid("models-and-dice-do-not-act", `${GAME}(models|dice)/`, {
      path: "^src/$1/(actions|apps|fight|creation|behaviours)/",
    }),
    forbid("actions-open-no-windows", `${GAME}actions/`, { path: "^src/$1/apps/" }),
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    tsPreCompilationDeps: true,
  },
};
