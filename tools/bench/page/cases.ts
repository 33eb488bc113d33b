/** One thing that a user can do, by one road. */
export interface Case {
  /** Runs first, on the GM's page, and puts the world in the state that the case needs. */
  prepare?: () => unknown;
  /** Runs on the page of whoever acts, and gives the act itself. */
  arrange: () => Act | Promise<Act>;
  /** A player acts, and not the GM. */
  played?: boolean;
  /** What can then be done with the card that it posts is timed too. */
  follows?: boolean;
  /** The members of the API, and the actions, that it stands for. */
  covers?: string[];
}

export type Act = () => unknown;

export const ROADS = ["Call", "Macro", "Click", "Player's click", "Draw card", "Undo", "Apply"] as const;
export type Road = (typeof ROADS)[number];
