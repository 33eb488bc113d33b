import { lookUp, type Table } from "./table";

export const TEMPERAMENTS = ["selfish", "helpful", "hostile"] as const;
export type Temperament = (typeof TEMPERAMENTS)[number];

export const REACTION_TABLE: Table<Temperament> = [
  { upTo: 3, result: "selfish" },
  { upTo: 5, result: "helpful" },
  { upTo: 6, result: "hostile" },
];

export const LANDSCAPES = ["lowlands", "island", "quagmire", "ridge", "woodland", "sprawl"] as const;
export type Landscape = (typeof LANDSCAPES)[number];

export const LANDSCAPE_TABLE: Table<Landscape> = LANDSCAPES.map((result, index) => ({ upTo: index + 1, result }));

export function temperamentOf(face: number): Temperament {
  return lookUp(REACTION_TABLE, face);
}

export function landscapeOf(face: number): Landscape {
  return lookUp(LANDSCAPE_TABLE, face);
}

export function isEncounter(face: number): boolean {
  return face === 1;
}

/** Our ruling: this die is rolled only after an encounter, and only if somebody has been met. */
export function isMetBefore(face: number): boolean {
  return face === 1;
}

/** From one throw of 2d6. */
export function monsterStats(faces: readonly number[]): { hd: number; morale: number } {
  return { hd: Math.min(...faces), morale: faces.reduce((sum, face) => sum + face, 0) };
}
