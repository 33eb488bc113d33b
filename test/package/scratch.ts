import { createHash } from "node:crypto";
import { mkdirSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll } from "vitest";
import { filesIn, write } from "../../tools/files";

const root = mkdtempSync(path.join(tmpdir(), "dogs-and-toads-test-"));
afterAll(() => rmSync(root, { recursive: true, force: true }));

/** A new folder outside the checkout. A name that ends in a slash is an empty folder. */
export function scratch(files: Record<string, string> = {}) {
  const folder = mkdtempSync(path.join(root, "a folder "));
  for (const [name, content] of Object.entries(files)) {
    if (name.endsWith("/")) mkdirSync(path.join(folder, name), { recursive: true });
    else write(path.join(folder, name), content);
  }
  return folder;
}

export function foundryData(files: Record<string, string> = {}) {
  return scratch({ "Data/systems/": "", "Data/worlds/": "", ...files });
}

export function fingerprints(folder: string) {
  const digest = (file) =>
    createHash("sha256")
      .update(readFileSync(path.join(folder, file)))
      .digest("hex");
  return Object.fromEntries(filesIn(folder).map((file) => [file, digest(file)]));
}
