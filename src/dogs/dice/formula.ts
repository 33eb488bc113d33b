/** Adds numbers and signed formulas to a die, leaving out zeros: `1d20 + 3 - 1d6`. */
export function formulaOf(die: string, ...additions: (number | string)[]): string {
  const terms = additions.filter((term) => term !== 0).map((term) => String(term).trim());
  const signed = terms.map((term) => (/^[+-]/.test(term) ? `${term.charAt(0)} ${term.slice(1).trim()}` : `+ ${term}`));
  return [die, ...signed].join(" ");
}

/** The faces that count, of a roll's first group of dice. */
export function facesOf(roll: Roll.Any): number[] {
  return (roll.dice[0]?.results ?? []).filter(({ active }) => active !== false).map(({ result }) => result);
}

/** A formula as someone typed it, such as " D6 + @level". Null if it is not one. */
export function typedRoll(typed: string, data: Record<string, unknown>): Roll.Any | null {
  const formula = typed.trim().toLowerCase();
  return formula && Roll.validate(formula) ? new Roll(formula, data) : null;
}
