import { LOOKS } from "../../../src/core/rules/maps/looks";
import type { Plan } from "../../../src/core/rules/maps/plan";
import { box, line, moved, picture, shape, tag } from "../../../src/core/rules/maps/svg";
import manifest from "../../../system.json" with { type: "json" };
import { lettering } from "./lettering";
import { city, gully, HEIGHT, WIDTH } from "./vistas";

export const POSTER = { width: WIDTH, height: HEIGHT };

const VISTAS = {
  notebook: { draw: gully, trim: "#efe6c8" },
  writ: { draw: city, trim: "#e0bb66" },
};

function frame(colour: string): string {
  const rule = (inset: number, width: number): string =>
    box([WIDTH / 2, HEIGHT / 2], WIDTH - inset * 2, HEIGHT - inset * 2, "none", {
      stroke: colour,
      "stroke-width": width,
    });
  return rule(30, 6) + rule(46, 2);
}

/** The picture of a scene that has no map. */
export function poster(look: Plan["look"], title: string): string {
  const { draw, trim } = VISTAS[look];
  const flourish = line("M-420 0H-40M40 0H420", trim, 3) + shape("M0-14l18 14-18 14-18-14z", trim);
  const words = lettering(title, [WIDTH / 2, 310], 190, trim, LOOKS[look].ink) + moved([WIDTH / 2, 385], 0, flourish);
  return picture(WIDTH, HEIGHT, draw(), words, frame(trim));
}

function bothGames(): string {
  const half = (x: number, from: number, vista: string): string =>
    tag("svg", { x, width: WIDTH / 2, height: HEIGHT, viewBox: `${from} 0 ${WIDTH / 2} ${HEIGHT}` }, vista);
  return (
    half(0, WIDTH / 4, city()) + half(WIDTH / 2, 760, gully()) + line(`M${WIDTH / 2} 0V${HEIGHT}`, VISTAS.writ.trim, 6)
  );
}

/** Foundry sets its own words over a world's background, so this has none. */
export const background = (): string => picture(WIDTH, HEIGHT, bothGames());

export function cover(): string {
  const { ink } = LOOKS.writ;
  const band = box([WIDTH / 2, 270], WIDTH + 20, 250, ink, { stroke: VISTAS.writ.trim, "stroke-width": 6 });
  return picture(
    WIDTH,
    HEIGHT,
    bothGames(),
    band,
    lettering(manifest.title, [WIDTH / 2, 322], 150, VISTAS.notebook.trim, ink),
  );
}
