import { createHash } from "node:crypto";
import { cpSync, existsSync, renameSync } from "node:fs";
import sharp from "sharp";
import manifest from "../../system.json" with { type: "json" };
import { write } from "../files";
import { background, cover } from "./art/posters";
import { scenePictures } from "./packs/scenes";
import type { PackSource } from "./packs/sources";

const CACHE = "node_modules/.cache/dogs-and-toads";
const WEBP = { quality: 82, effort: 3 };

/** A scene's thumbnail is a strip behind its name in the sidebar. */
const THUMBNAIL = { width: 300, height: 100 };
const COVER_THUMBNAIL = { width: 800, height: 448 };

/** A map takes seconds to rasterise, so the result is kept under a hash of all that went into it. */
async function cached(source: string, size?: typeof THUMBNAIL): Promise<string> {
  const hash = createHash("sha256").update(JSON.stringify([source, size, WEBP, sharp.versions]));
  const file = `${CACHE}/${hash.digest("hex")}.webp`;
  if (existsSync(file)) return file;
  const image = size ? sharp(await cached(source)).resize(size) : sharp(Buffer.from(source));
  // A build that is cut off, or runs beside another, must not leave half a picture under the final name.
  const draft = `${file}.${process.pid}`;
  write(draft, await image.webp(WEBP).toBuffer());
  renameSync(draft, file);
  return file;
}

/** Writes the picture and thumbnail of every scene, and the manifest's cover and background. */
export async function writePictures(sources: PackSource[], outDir: string): Promise<void> {
  const ship = async (address: string, svg: string, size?: typeof THUMBNAIL): Promise<void> =>
    cpSync(await cached(svg, size), address.replace(`systems/${manifest.id}`, outDir));
  const pictures = [
    ...scenePictures(sources).map((scene) => ({ ...scene, size: THUMBNAIL })),
    ...manifest.media.map(({ url, thumbnail }) => ({
      src: url,
      thumb: thumbnail,
      svg: cover(),
      size: COVER_THUMBNAIL,
    })),
  ];
  await Promise.all([
    ship(manifest.background, background()),
    ...pictures.map(async ({ src, thumb, svg, size }) => {
      await ship(src, svg);
      await ship(thumb, svg, size);
    }),
  ]);
}
