import { rmSync } from "node:fs";
import { bundle } from "../bundle";
import { buildClient } from "../preview/server/bundle";
import { writeDeclarations } from "./declarations";

rmSync("lib", { recursive: true, force: true });

await bundle({
  build: {
    ssr: true,
    outDir: "lib",
    target: "node20",
    rolldownOptions: {
      input: { cli: "tools/cli/index.ts", rules: "src/rules.ts" },
      output: { banner: ({ name }) => (name === "cli" ? "#!/usr/bin/env node" : "") },
    },
  },
});
await buildClient(`${process.cwd()}/lib/preview`);
writeDeclarations("lib/types");
