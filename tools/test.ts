import { spawnSync } from "node:child_process";

/** These install from the registry, compile the whole source, or play every action in every way. */
const SLOW = ["package/npm-package", "package/foundry-api", "road/coverage", "road/secrets/sweep"].map(
  (name) => `test/${name}.test.ts`,
);

/** `SUITE` chooses the browser tests in playwright.config.ts, and `LONG` runs the road's properties and the delves at full length. */
const { files, env } = process.argv.includes("--long")
  ? { files: [...SLOW, "test/road/properties", "test/rules/toads/delve"], env: { SUITE: "long", LONG: "1" } }
  : { files: SLOW.map((file) => `--exclude=${file}`), env: { SUITE: "quick" } };

for (const command of [`vitest run ${files.join(" ")}`, "playwright test"]) {
  const { status } = spawnSync(command, { shell: true, stdio: "inherit", env: { ...process.env, ...env } });
  if (status !== 0) process.exitCode = 1;
}
