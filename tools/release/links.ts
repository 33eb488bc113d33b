import manifest from "../../system.json" with { type: "json" };

export const ZIP_NAME = `${manifest.id}.zip`;

const REPOSITORY =
  /^(?:(?:(?:git\+)?(?:https?|ssh):\/\/)?(?:git@|www\.)?github\.com[:/])?([\w-]+\/[\w.-]+?)(?:\.git)?\/?$/i;

/** The manifest's links, for releases published on the given GitHub repository. */
export function linksFor(address: string): Record<string, string> {
  const name = REPOSITORY.exec(address.trim())?.[1];
  if (!name) throw new Error(`"${address}" is not a GitHub repository. Give its address, or OWNER/NAME.`);
  const url = `https://github.com/${name}`;
  return {
    url,
    bugs: `${url}/issues`,
    changelog: `${url}/blob/v${manifest.version}/CHANGELOG.md`,
    manifest: `${url}/releases/latest/download/system.json`,
    download: `${url}/releases/download/v${manifest.version}/${ZIP_NAME}`,
  };
}
