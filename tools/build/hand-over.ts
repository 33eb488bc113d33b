import type { Plugin } from "vite";
import manifest from "../../system.json" with { type: "json" };

const SHARED = `globalThis[Symbol.for("${manifest.id}.boot")]`;
const EXPORTS = /^export \{(.*)\};$/m;
const BOOT_IMPORT = /^import (?:\{(.*)\} from )?"\.\.\/system\.mjs";$/gm;

/**
 * Hands the boot script's exports to later scripts through one global. If they imported it, and Foundry had loaded it
 * under any other URL, the browser would run a second, empty copy of the system.
 */
export const handOver: Plugin = {
  name: "hand-over",

  transform(code, file) {
    if (file.endsWith(".ts") && /^export (let|var) /m.test(code))
      this.error(`${file} exports a variable. Later scripts would not see it change.`);
  },

  // Each statement has a line to itself and keeps it, so the source maps hold.
  renderChunk(code, { isEntry, fileName }) {
    const changed = isEntry
      ? code.replace(
          EXPORTS,
          (_, names: string) => `${SHARED} = {${names.replaceAll(/([\w$]+) as ([\w$]+)/g, "$2: $1")}};`,
        )
      : code.replace(BOOT_IMPORT, (_, names: string = "") => `const {${names.replaceAll(" as ", ": ")}} = ${SHARED};`);
    if (changed.includes('system.mjs"')) this.error(`${fileName} still imports the boot script.`);
    return { code: changed, map: null };
  },
};
