/** The page's globals, declared only as far as the bench uses them: tools compile without Foundry's declarations. */

export type Data = Record<string, unknown>;

export interface App {
  element: HTMLElement;
  hasFrame: boolean;
  render(options?: { force: boolean }): Promise<App>;
  close(): Promise<unknown>;
  parts: Record<string, HTMLElement>;
  _prepareContext(options: Data): Promise<Data>;
  _renderHTML(context: Data, options: Data): Promise<Record<string, HTMLElement>>;
}

export interface Doc {
  id: string;
  uuid: string;
  type: string;
  sheet: App;
  toObject(): Data;
  update(changes: Data): Promise<unknown>;
  delete(): Promise<unknown>;
  createEmbeddedDocuments(kind: string, data: Data[]): Promise<Doc[]>;
}

export interface Item extends Doc {
  system: { slug: string };
  use(options: Data): Promise<Card | null>;
}

export interface Actor extends Doc {
  items: { contents: Item[] };
  hasPlayerOwner: boolean;
  rollTest(key: string): Promise<Card | null>;
}

export interface Card extends Doc {
  apply(): Promise<unknown>;
  undo(): Promise<unknown>;
  renderHTML(): Promise<HTMLElement>;
}

export interface Fight extends Doc {
  combatants: { size: number };
  startCombat(): Promise<unknown>;
  nextTurn(): Promise<unknown>;
  nextRound(): Promise<unknown>;
}

interface Kind<Made> {
  createDocuments(data: Data[], options?: Data): Promise<Made[]>;
}

type Call = (...given: unknown[]) => Promise<unknown>;

interface Api extends Record<
  `open${"RefereeScreen" | "Builder" | "Opponents" | "Calendar" | "Downtime" | "Welcome"}`,
  Call
> {
  actions: Record<string, (request: Data) => Promise<Card | null>>;
  useItem: Call;
  rollTest: Call;
  giveItem: Call;
  askForTest: Call;
  addToFight: Call;
  createCharacter: Call;
  createOpponents: Call;
  importStatLines: Call;
}

interface Host {
  Actor: Kind<Actor>;
  ChatMessage: Kind<Card>;
  Combat: Kind<Fight>;
  CONFIG: { Dice: { randomUniform: () => number } };
  Hooks: { once(name: string, listener: (first: never) => void): number };
  Macro: Kind<{ execute: Call }>;
  fromUuid: (uuid: string) => Promise<Doc | null>;
  foundry: {
    applications: { instances: Map<string, App> };
    utils: { mergeObject(original: Data, changes: Data): Data };
  };
  game: {
    actors: { contents: Actor[]; fromCompendium(entry: Doc, options: Data): Data };
    combat: Fight | null;
    messages: { contents: Card[] };
    packs: { get(id: string): { getDocuments(): Promise<Item[]> } };
    settings: { set(scope: string, key: string, value: unknown): Promise<unknown> };
    system: { api: Api };
  };
  ui: { combat: App; chat: { postOne: () => Promise<void> } };
  preview: {
    booted: Promise<void>;
    idle(): Promise<void>;
    queueDice(faces: number[]): void;
    notifications: { message: string }[];
  };
}

export const host = globalThis as unknown as Host;

export function must<Value>(value: Value | null | undefined, what: string): Value {
  if (value === null || value === undefined) throw new Error(`Expected ${what}.`);
  return value;
}

/** A hit costs more than a miss, so every run gets the same well-spread dice. */
export function rewindDice(): void {
  let draw = 0.3;
  host.CONFIG.Dice.randomUniform = () => (draw = (draw + Math.LN2) % 1);
}
