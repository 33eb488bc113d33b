import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Source } from "../shared/data";
import type { Manifest, PackEntry } from "../shared/protocol";
import { BUILDS, isNewerVersion } from "../shared/versions";

/** Refuses a package that Foundry would not install, or would load wrongly. */
export function checkManifest(folder: string, manifest: Manifest): void {
  if (!("id" in manifest) || !/^[\w-]+$/.test(manifest.id))
    throw new Error(`The manifest in ${folder} has no valid id.`);
  if (existsSync(join(folder, "template.json")))
    throw new Error("A template.json would overwrite the manifest's documentTypes.");
  const { esmodules = [], styles = [], languages = [], packs = [] } = manifest;
  const paths = [
    ...esmodules,
    ...styles.map((style) => (typeof style === "string" ? style : style.src)),
    ...[...languages, ...packs].map(({ path }) => path),
  ];
  const missing = paths.filter((path) => !existsSync(join(folder, path)));
  if (missing.length > 0) throw new Error(`The manifest of ${manifest.id} names missing files: ${missing.join(", ")}`);
}

export function checkPack({ name, type, system }: PackEntry, documents: Source[]): void {
  if (["Actor", "Item", "Adventure"].includes(type) && !system) throw new Error(`The pack ${name} names no system.`);
  for (const [, version = ""] of JSON.stringify(documents).matchAll(/"coreVersion":"([\d.]+)"/g)) {
    if (isNewerVersion(version, `13.${BUILDS[13]}`))
      throw new Error(`The pack ${name} is stamped ${version}, which v13 cannot load.`);
  }
}
