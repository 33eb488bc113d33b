import { icons } from "@iconify-json/game-icons";
import { PICTURES } from "../../src/core/rules/likeness";
import { write } from "../files";
import { foeToken, friendToken } from "./art/tokens";

const INK = "#23202a";
const BONE = "#f1e9d2";
const BRASS = "#a8935f";

const NAMED_FILE = /(?:dogs-and-toads\/|url\(["']?(?:\.\/)?)(icons|glyphs)\/([\w-]+)\.svg/g;
const ICON_CALL = /\bicon\("([\w-]+)"\)/g;

export function iconPath(name: string): string {
  return `systems/dogs-and-toads/icons/${name}.svg`;
}

export function glyph(name: string): string {
  const body = icons.icons[name]?.body;
  if (!body) throw new Error(`game-icons has no icon named "${name}".`);
  return body;
}

/** A glyph on its own dark, edged tile reads on either theme and on any map. */
function tile(name: string): string {
  return (
    `<rect x="6" y="6" width="500" height="500" rx="88" fill="${INK}" stroke="${BRASS}" stroke-width="12"/>` +
    `<g color="${BONE}" transform="translate(56 56) scale(.78125)">${glyph(name)}</g>`
  );
}

/** Firefox cannot draw an SVG on the canvas unless it states its size. */
function writeSvg(file: string, body: string): void {
  write(file, `<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="0 0 512 512">${body}</svg>`);
}

/** Writes every icon and glyph that the text names or a new actor can get. Any icon may be an actor's, so each has tokens. */
export function writeIcons(text: string, outDir: string): void {
  const files = new Set([
    ...Array.from([text, ...PICTURES].join("\n").matchAll(NAMED_FILE), (match) => match.slice(1).join("/")),
    ...Array.from(text.matchAll(ICON_CALL), ([, name = ""]) => `icons/${name}`),
  ]);
  for (const file of files) {
    const [folder, name = ""] = file.split("/");
    writeSvg(`${outDir}/${file}.svg`, folder === "icons" ? tile(name) : glyph(name));
    if (folder !== "icons") continue;
    writeSvg(`${outDir}/tokens/friend/${name}.svg`, friendToken(glyph(name), iconPath(name)));
    writeSvg(`${outDir}/tokens/foe/${name}.svg`, foeToken(glyph(name)));
  }
}
