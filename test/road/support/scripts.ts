import { join } from "node:path";
import { build } from "vite";
import { cachedClient } from "../../../tools/preview/server/bundle";
import { readPackage } from "../../../tools/preview/server/packages";

/** A module and all that it imports as one plain script, which can be run once for each client. */
async function plainScript(entry: string): Promise<string> {
  const built: any = await build({
    configFile: false,
    logLevel: "error",
    publicDir: false,
    build: {
      write: false,
      minify: false,
      target: "esnext",
      lib: { entry, formats: ["iife"], name: "script" },
      rolldownOptions: { treeshake: false, output: { keepNames: true } },
    },
  });
  return `"use strict";${[built].flat()[0].output[0].code}`;
}

async function load() {
  const system = await readPackage("dist", "system");
  const [host, ...scripts] = await Promise.all(
    [join(await cachedClient(), "host.js"), ...system.manifest.esmodules.map((path) => join("dist", path))].map(
      plainScript,
    ),
  );
  return { system, host, scripts };
}

let loading: ReturnType<typeof load>;

/** The built system, and the scripts that a browser would run. */
export function loadScripts() {
  return (loading ??= load());
}
