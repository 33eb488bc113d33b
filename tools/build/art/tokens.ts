import { PORTRAITS } from "../../../src/core/rules/tokens";

const INK = "#1b1820";
const BONE = "#f6efda";
const BLOOD = "#d8432b";

/** None is red, which is the foes' colour. */
const RIMS = [
  ...["#2f7fd6", "#3f9b45", "#e3b11f", "#9356d0", "#17a9a3", "#e57fb4"],
  ...["#27408f", "#9dbb2e", "#96652f", "#6fc3ee", "#1f6548", "#808a99"],
];
const TEETH = 18;

const disc = (radius: number, paint: string): string => `<circle cx="256" cy="256" r="${radius}" ${paint}/>`;

/** The glyph's corners are cut off at the rim, so that it can be large. */
function face(glyph: string, colour: string, radius: number): string {
  return (
    `<clipPath id="face">${disc(radius, "")}</clipPath>` +
    `<g clip-path="url(#face)"><g color="${colour}" transform="translate(92 92) scale(.64)">${glyph}</g></g>`
  );
}

/** A friend is dark on light, in a smooth rim of its own colour. */
export function friendToken(glyph: string, img: string): string {
  const place = Math.max(0, [...PORTRAITS.toad, ...PORTRAITS.dog].indexOf(img));
  const rim = RIMS[place % RIMS.length] ?? INK;
  return (
    disc(248, `fill="${rim}" stroke="${INK}" stroke-width="12"`) +
    disc(204, `fill="${BONE}" stroke="${INK}" stroke-width="8"`) +
    disc(200, `fill="${rim}" opacity=".16"`) +
    face(glyph, INK, 200)
  );
}

/** A foe is light on dark, in a toothed rim, so the two differ without colour too. */
export function foeToken(glyph: string): string {
  const points = Array.from({ length: TEETH * 2 }, (_, index) => {
    const [angle, radius] = [(index * Math.PI) / TEETH, index % 2 ? 214 : 250];
    return [Math.sin(angle), Math.cos(angle)].map((part) => Math.round(256 + part * radius)).join(",");
  });
  return (
    `<polygon points="${points.join(" ")}" fill="${BLOOD}" stroke="${INK}" stroke-width="10" stroke-linejoin="round"/>` +
    disc(196, `fill="${INK}"`) +
    face(glyph, BONE, 190)
  );
}
