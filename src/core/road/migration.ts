import { hooks } from "../foundry/hooks";
import { isCard, stampOf } from "./cards/card";
import { Draft } from "./changes/draft";
import { oldCards } from "./changes/format-1";
import { allLedgers, ledgersOf, type Ledger } from "./changes/ledger";
import { CARD_LANE, onWriter } from "./writer/lanes";

/** A ledger reads receipts of format 1 in today's shape, so saving it as it stands migrates it in one write. */
async function migrate(ledgers: Ledger[]): Promise<void> {
  for (const ledger of ledgers) if (ledger.outdated) await new Draft(ledger).saveData();
}

/** What features add. Each is given some documents, and may get them again if the migration is cut off. */
export const migrations: ((documents: unknown[]) => Promise<void>)[] = [];

async function migrateAll(documents: unknown[], ledgers = ledgersOf(documents)): Promise<void> {
  await migrate(ledgers);
  for (const step of migrations) await step(documents);
}

export async function migrateWorld(): Promise<void> {
  await migrateAll([...game.actors, ...game.scenes], allLedgers());
  const unlocked = game.packs.filter(({ locked, documentName }) => !locked && ["Actor", "Item"].includes(documentName));
  for (const pack of unlocked) await migrateAll(await pack.getDocuments());
}

/** Call in `init`. What is imported later, from a file or a locked compendium, is migrated as it arrives. */
export function registerMigration(): void {
  oldCards.find = (id) => {
    const card = game.messages.get(id);
    if (!isCard(card) || !Array.isArray(card.system.outcome.rows)) return undefined;
    return { stamp: stampOf(card), rows: card.system.outcome.rows };
  };
  for (const name of ["createActor", "createItem"]) {
    hooks.on(name, (document: unknown, _options: object, userId: string) => {
      const outdated = ledgersOf([document]).filter((ledger) => ledger.outdated);
      if (outdated.length) void onWriter(CARD_LANE, userId, () => migrate(outdated));
    });
  }
}
