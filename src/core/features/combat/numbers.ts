import { t } from "../../foundry/text";

/** Foundry numbers a token "Ghoul (1)" and we number a copy "Ghoul 1". At the table both are ghoul number one. */

const NUMBER = / \(?(\d+)\)?$/;

export function stemOf(name: string): string {
  return name.replace(NUMBER, "");
}

/** The name as a copy would have it. */
export function asCopy({ name }: { name: string }): string {
  return t("DT.Opponents.Numbered", { name: stemOf(name), number: NUMBER.exec(name)?.[1] ?? "" });
}

/** Call before a token is created. Foundry's number skips neither the copies nor the tokens of other actors. */
export function renumber(token: TokenDocument.Implementation): void {
  let { name } = token;
  if (token.actorLink || !/ \(\d+\)$/.test(name)) return;
  const taken = [...game.actors, ...(token.parent?.tokens ?? [])].map(asCopy);
  for (let number = 1; taken.includes(asCopy({ name })); number++) name = `${stemOf(name)} (${number})`;
  token.updateSource({ name });
}
