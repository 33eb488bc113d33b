import type { Floor, Plan } from "./plan";
import { seeded, type Between } from "./seeded";

export interface Look {
  /** What lies around the rooms. */
  ground: string;
  stain: string;
  ruling: string;
  ink: string;
  /** The band that the hatching is drawn on, and the hatching itself. */
  rind: string;
  hatch: string;
  /** The middle of a built wall. */
  masonry: string;
  wood: string;
  stone: string;
  metal: string;
  cloth: string;
  leaf: string;
  pale: string;
  roofs: string[];
  floors: Record<Floor, string>;
}

/** What everything is drawn with. */
export interface Pen extends Look {
  between: Between;
  pick: (colours: string[]) => string;
}

export const LOOKS: Record<Plan["look"], Look> = {
  notebook: {
    ground: "#d9cfae",
    stain: "#7d6a35",
    ruling: "#6f8a6a",
    ink: "#23261b",
    rind: "#a9a67c",
    hatch: "#2f3524",
    masonry: "#8b866e",
    wood: "#b08350",
    stone: "#b9b5a0",
    metal: "#8d9794",
    cloth: "#c4561f",
    leaf: "#6f9142",
    pale: "#fbf7e8",
    roofs: ["#a9884a", "#9a6a3c"],
    floors: {
      rock: "#efe9d4",
      earth: "#d3bd8e",
      grass: "#a5b36f",
      water: "#3c6466",
      planks: "#d2b382",
      flagstones: "#d5d3c0",
      tiles: "#ded6b8",
      cobbles: "#bcb59a",
      drop: "#2a2c22",
    },
  },
  writ: {
    ground: "#211930",
    stain: "#5a3a8c",
    ruling: "#54427a",
    ink: "#17121f",
    rind: "#33264b",
    hatch: "#7d6a58",
    masonry: "#c9a24f",
    wood: "#96643f",
    stone: "#b0a7b0",
    metal: "#d9b255",
    cloth: "#63389c",
    leaf: "#5d8468",
    pale: "#f6edd8",
    roofs: ["#6f6390", "#96605c", "#5c6f88", "#7f5f82"],
    floors: {
      rock: "#b9aeb2",
      earth: "#a8957c",
      grass: "#7e9670",
      water: "#35596b",
      planks: "#c9a677",
      flagstones: "#cfc4b8",
      tiles: "#eadfc6",
      cobbles: "#8f879b",
      drop: "#1d1729",
    },
  },
};

export function penFor(look: Plan["look"], seed: number): Pen {
  const between = seeded(seed);
  return { ...LOOKS[look], between, pick: (colours) => colours[Math.floor(between(0, colours.length))] ?? "none" };
}
