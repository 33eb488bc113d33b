import { parseArgs } from "node:util";
import { reportFailure } from "../report";
import { growth } from "./growth";
import { playersHit } from "./hits";
import { firstSheet } from "./loading";
import { Stage } from "./stage";
import { MANUAL, markdown, writeToManual, type Table } from "./tables";

const PARTS: Record<string, (stage: Stage) => Promise<Table>> = { load: firstSheet, hit: playersHit, size: growth };

await reportFailure(async () => {
  const { positionals, values } = parseArgs({ allowPositionals: true, options: { write: { type: "boolean" } } });
  const names = positionals.length ? positionals : Object.keys(PARTS);
  if (values.write && !names.every((name) => name in PARTS)) throw new Error(`${MANUAL} takes only whole tables.`);

  const tables: Table[] = [];
  await Stage.run(async (stage) => {
    for (const name of names) {
      const table = await (PARTS[name]?.(stage) ?? growth(stage, new RegExp(name, "i")));
      console.log(`## ${table.title}\n\n${markdown(table)}`);
      tables.push(table);
    }
  });
  if (values.write) for (const table of tables) writeToManual(table);
});
