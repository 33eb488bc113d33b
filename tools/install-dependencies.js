// Plain JavaScript, because on a fresh clone it runs before anything is installed.
import { execSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

const { dependencies, devDependencies } = JSON.parse(readFileSync("package.json", "utf8"));

const ready = Object.entries({ ...dependencies, ...devDependencies }).every(([name, version]) => {
  const file = `node_modules/${name}/package.json`;
  return existsSync(file) && JSON.parse(readFileSync(file, "utf8")).version === version;
});

if (!ready)
  execSync("npm ci --include=dev --ignore-scripts --prefer-offline --no-audit --no-fund", { stdio: "inherit" });
