import path from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import manifest from "../../system.json" with { type: "json" };
import { reportFailure } from "../report";
import { installAndReport } from "./install";
import { preview } from "./preview";

const USAGE = `Usage:
  dogs-and-toads install <Foundry data folder>   Put the system into Foundry
  dogs-and-toads preview [--module <folder>]...  Try the system, and modules for it, without Foundry
  dogs-and-toads --version

The preview reads PORT, GENERATION (13 or 14) and WORLD (sample, empty or a saved file).`;

// This file runs as lib/cli.js in the npm package.
const lib = path.dirname(fileURLToPath(import.meta.url));
const system = path.join(lib, "../dist");

await reportFailure(async () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      module: { type: "string", short: "m", multiple: true },
      help: { type: "boolean", short: "h" },
      version: { type: "boolean", short: "v" },
    },
  });
  const [command, folder, ...extra] = positionals;
  if (values.help) console.log(USAGE);
  else if (values.version) console.log(manifest.version);
  else if (command === "install" && folder && !extra.length && !values.module) installAndReport(system, folder);
  else if (command === "preview" && !folder)
    await preview({ system, modules: values.module, client: `${lib}/preview` });
  else throw new Error(USAGE);
});
