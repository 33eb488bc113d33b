import { cpSync, existsSync, lstatSync, mkdirSync, mkdtempSync, renameSync, rmSync, statSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import manifest from "../../system.json" with { type: "json" };

const isFolder = (...parts: string[]): boolean => {
  const folder = path.join(...parts);
  return existsSync(folder) && statSync(folder).isDirectory();
};

/** Takes Foundry's user data folder, or the `Data` or `Data/systems` folder inside it, since people give all three. */
function dataFolder(given: string): string {
  const folder = path.resolve(given.trim().replace(/^~(?=$|[\\/])/, homedir()));
  if (!isFolder(folder)) throw new Error(`There is no folder at ${folder}.`);
  const candidates = [path.join(folder, "Data"), folder];
  if (path.basename(folder) === "systems") candidates.push(path.dirname(folder));
  const data = candidates.find((candidate) => isFolder(candidate, "systems") && isFolder(candidate, "worlds"));
  if (data) return data;
  throw new Error(
    `${folder} is not a Foundry data folder: it has no Data/systems and Data/worlds. ` +
      "Foundry's setup screen shows the right one under Configure, as User Data Path.",
  );
}

/** Copies beside the target and then swaps by renaming, so that a failure leaves the earlier install whole. */
export function install(system: string, foundryData: string): string {
  const systems = path.join(dataFolder(foundryData), "systems");
  const target = path.join(systems, manifest.id);
  if (existsSync(path.join(target, ".git")) && !lstatSync(target).isSymbolicLink()) {
    throw new Error(`${target} is a git checkout, so it was left alone. Move it away and try again.`);
  }

  const staging = mkdtempSync(path.join(systems, `.${manifest.id}-`));
  const [fresh, earlier] = [path.join(staging, "fresh"), path.join(staging, "earlier")];
  try {
    mkdirSync(fresh);
    cpSync(system, fresh, { recursive: true, dereference: true });
    if (!existsSync(path.join(fresh, "system.json"))) throw new Error(`${system} holds no built system.`);
    if (lstatSync(target, { throwIfNoEntry: false })) renameSync(target, earlier);
    renameSync(fresh, target);
  } finally {
    if (!existsSync(target) && existsSync(earlier)) renameSync(earlier, target);
    rmSync(staging, { recursive: true, force: true });
  }
  return target;
}

export function installAndReport(system: string, foundryData: string): void {
  console.log(`Installed in ${install(system, foundryData)}. Restart Foundry, then create a world with this system.`);
}
