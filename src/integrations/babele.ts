import { hooks } from "../core/foundry/hooks";

interface Babele {
  setSystemTranslationsDir(folder: string): void;
}

/** Our descriptions and biographies are where Babele looks by default, so it needs no mapping. */
export function offerToBabele(): void {
  hooks.on("babele.init", (babele: Babele) => babele.setSystemTranslationsDir("lang/babele"));
}
