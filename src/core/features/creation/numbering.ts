import { t } from "../../foundry/text";
import { asCopy } from "../combat/numbers";

/** Gives each copy the lowest number that no actor or token has, nor any copy that it has named before. */
export function copyNamer(): (name: string) => string {
  const onMaps = game.scenes.contents.flatMap(({ tokens }) => tokens.map(asCopy));
  const taken = new Set([...game.actors.map(({ name }) => name), ...onMaps]);
  return (name) => {
    for (let number = 1; ; number++) {
      const numbered = t("DT.Opponents.Numbered", { name, number });
      if (taken.has(numbered)) continue;
      taken.add(numbered);
      return numbered;
    }
  };
}
