import { t } from "../../foundry/text";

/** Gives each copy the lowest number that no actor has, nor any copy that it has named before. */
export function copyNamer(): (name: string) => string {
  const taken = new Set(game.actors.map(({ name }) => name));
  return (name) => {
    for (let number = 1; ; number++) {
      const numbered = t("DT.Opponents.Numbered", { name, number });
      if (taken.has(numbered)) continue;
      taken.add(numbered);
      return numbered;
    }
  };
}
