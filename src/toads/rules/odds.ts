import { keptSum, meets, type Pool } from "./pool";

const FACES = [1, 2, 3, 4, 5, 6];

const LARGEST_POOL = 6;

export interface Odds {
  ways: number;
  of: number;
}

/** Every way in which the pool can fall. A full pool has 216, so they are simply listed. */
function everyThrow({ size, precise }: Pool): number[][] {
  if (Math.max(size, precise) > LARGEST_POOL) throw new RangeError(`A pool has at most ${LARGEST_POOL} dice`);
  let throws = [Array<number>(precise).fill(1)];
  for (let die = precise; die < size; die++) throws = throws.flatMap((faces) => FACES.map((face) => [...faces, face]));
  return throws;
}

export function oddsOf(pool: Pool, threshold = 0): Odds {
  const throws = everyThrow(pool);
  return { ways: throws.filter((faces) => meets(keptSum(faces, pool.skill), threshold)).length, of: throws.length };
}
