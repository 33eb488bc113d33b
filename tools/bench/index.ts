import { cpus, loadavg } from "node:os";
import { parseArgs } from "node:util";
import { reportFailure } from "../report";
import { coldLoad, firstUse } from "./loading";
import { byLogLength, bySize, instants } from "./play";
import { redraws } from "./redraws";
import { Stage } from "./stage";
import { MANUAL, markdown, writeToManual, type Table } from "./tables";

const PARTS: Record<string, (stage: Stage, cases: RegExp) => Promise<Table[]>> = {
  load: coldLoad,
  first: firstUse,
  redraw: redraws,
  log: byLogLength,
  size: bySize,
  calls: instants,
};

await reportFailure(async () => {
  const options = { cases: { type: "string" }, write: { type: "boolean" } } as const;
  const { positionals, values } = parseArgs({ allowPositionals: true, options });
  if (values.write && values.cases) throw new Error(`--write with --cases would leave rows out of ${MANUAL}.`);
  const chosen = values.cases ? ["size"] : Object.keys(PARTS);
  const parts = (positionals.length ? positionals : chosen).map((name) => {
    const part = PARTS[name];
    if (!part) throw new Error(`There is no part "${name}". Choose from: ${Object.keys(PARTS).join(", ")}.`);
    return part;
  });
  const cases = new RegExp(values.cases ?? "", "i");

  const tables: Table[] = [];
  await Stage.run(async (stage) => {
    const machine = `${cpus().length} × ${cpus()[0]?.model ?? ""}, load ${loadavg()[0]?.toFixed(1) ?? ""}`;
    console.log(`Chromium ${stage.browser.version()}, Node ${process.version}, ${machine}`);
    for (const part of parts) {
      const made = (await part(stage, cases)).filter(({ rows }) => rows.length);
      for (const table of made) console.log(`\n## ${table.title}\n\n${markdown(table).trimEnd()}`);
      tables.push(...made);
    }
  });
  if (values.write) for (const table of tables) writeToManual(table);
});
