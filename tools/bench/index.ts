import { cpus, loadavg } from "node:os";
import { parseArgs } from "node:util";
import { reportFailure } from "../report";
import { coldLoad, firstUse } from "./loading";
import { byLogLength, bySize } from "./play";
import { redraws } from "./redraws";
import { Stage } from "./stage";

const PARTS: Record<string, (stage: Stage, cases: RegExp) => Promise<void>> = {
  load: coldLoad,
  first: firstUse,
  redraw: redraws,
  log: byLogLength,
  size: bySize,
};

await reportFailure(async () => {
  const { positionals, values } = parseArgs({ allowPositionals: true, options: { cases: { type: "string" } } });
  const parts = (positionals.length ? positionals : Object.keys(PARTS)).map((name) => {
    const part = PARTS[name];
    if (!part) throw new Error(`There is no part "${name}". Choose from: ${Object.keys(PARTS).join(", ")}.`);
    return part;
  });
  const cases = new RegExp(values.cases ?? "", "i");

  await Stage.run(async (stage) => {
    const machine = `${cpus().length} × ${cpus()[0]?.model ?? ""}, load ${loadavg()[0]?.toFixed(1) ?? ""}`;
    console.log(`Chromium ${stage.browser.version()}, Node ${process.version}, ${machine}`);
    for (const part of parts) await part(stage, cases);
  });
});
