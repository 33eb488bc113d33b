import { readFileSync } from "node:fs";
import { unzipSync } from "fflate";
import { expect, test, vi } from "vitest";
import manifest from "../../system.json";
import { linksFor } from "../../tools/release/links";
import { writeRelease } from "../../tools/release/release";
import { fingerprints, scratch } from "./scratch";

test.each([
  "OWNER/NAME",
  " https://github.com/OWNER/NAME/ ",
  "HTTPS://www.GitHub.com/OWNER/NAME.git",
  "github.com/OWNER/NAME",
  "git@github.com:OWNER/NAME.git",
  "git+ssh://git@github.com/OWNER/NAME.git",
])("'%s' gives the repository's release links", (address) => {
  expect(linksFor(address)).toMatchObject({
    manifest: "https://github.com/OWNER/NAME/releases/latest/download/system.json",
    download: `https://github.com/OWNER/NAME/releases/download/v${manifest.version}/dogs-and-toads.zip`,
  });
});

test.each(["", "NAME", "https://example.org/OWNER/NAME", "github.com/OWNER"])("'%s' is refused", (address) => {
  expect(() => linksFor(address)).toThrow("is not a GitHub repository");
});

test("the zip holds the build and the published manifest, and repeats byte for byte on another day", () => {
  const [first, second] = [scratch(), scratch()];
  writeRelease("dist", first, "OWNER/NAME");
  vi.setSystemTime(new Date(2040, 5, 5));
  writeRelease("dist", second, "OWNER/NAME");
  vi.useRealTimers();
  expect(fingerprints(second)).toEqual(fingerprints(first));

  const zip = unzipSync(readFileSync(`${first}/dogs-and-toads.zip`));
  expect(Object.keys(zip)).toEqual(Object.keys(fingerprints("dist")));
  const published = readFileSync(`${first}/system.json`, "utf8");
  expect(new TextDecoder().decode(zip["system.json"])).toBe(published);
  expect(JSON.parse(published)).toEqual({ ...manifest, ...linksFor("OWNER/NAME") });
});

test("without a repository the manifest has no links", () => {
  const folder = scratch();
  writeRelease("dist", folder);
  expect(readFileSync(`${folder}/system.json`, "utf8")).not.toContain("http");
});
