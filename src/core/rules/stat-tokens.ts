export interface NumberStat {
  /** The ways of writing its label, in lower case. Messages use the first. */
  labels: readonly string[];
  min: number;
  max: number;
  required?: boolean;
  /** Words that may stand for its number. */
  named?: Readonly<Record<string, number>>;
}

/** A stat that is given by a word alone, such as `heavy` or `boss`. */
export interface WordStat {
  /** Each way of writing a value, in lower case, and the value. */
  words: Readonly<Record<string, string>>;
  several?: boolean;
}

/** One game's notation. */
export interface Notation {
  numbers: Readonly<Record<string, NumberStat>>;
  words: Readonly<Record<string, WordStat>>;
}

export type Token = { text: string; start: number; end: number } & (
  | { kind: "number" | "separator" | "filler" | "other" }
  | { kind: "label"; stat: string }
  | { kind: "word"; stat: string; value: string }
);

const NUMBER = String.raw`(?:(?<![\p{L}\d])[-+−])?\d+(?:\.\d+)?(?:(?:st|nd|rd|th)(?!\p{L}))?`;
/** A dash or a slash inside a word belongs to a name. */
const SEPARATOR = String.raw`[,;|\t:=()[\]{}•·—]|(?<=[\s\d])[-–/]|[-–/](?=\s)|(?<=\d)\.|\.$`;
const PIECE = new RegExp(String.raw`(?<number>${NUMBER})|(?<separator>${SEPARATOR})|[\p{L}\p{M}]+|\S`, "giu");

const FILLERS = ["a", "an", "and", "with", "in", "at", "armour", "armor", "weapon", "kind", "competent", "skills", "&"];
const LONGEST_TERM = 3;

type Meaning = { kind: "filler" } | { kind: "label"; stat: string } | { kind: "word"; stat: string; value: string };

/** `Great axe`, `great-axe` and `greataxe` are one term. */
function spelling(text: string): string {
  return text.toLowerCase().replace(/[\s-]/g, "");
}

function vocabulary({ numbers, words }: Notation): Map<string, Meaning> {
  const terms = new Map<string, Meaning>(FILLERS.map((filler) => [filler, { kind: "filler" }]));
  for (const [stat, { labels }] of Object.entries(numbers)) {
    for (const label of labels) terms.set(spelling(label), { kind: "label", stat });
  }
  for (const [stat, entry] of Object.entries(words)) {
    for (const [word, value] of Object.entries(entry.words)) terms.set(spelling(word), { kind: "word", stat, value });
  }
  return terms;
}

/** Cuts a line into numbers, separators, the notation's terms and everything else. The longest term wins. */
export function tokenise(line: string, notation: Notation): Token[] {
  const terms = vocabulary(notation);
  const pieces = [...line.matchAll(PIECE)].map(({ 0: text, index, groups }): Token => ({
    text,
    start: index,
    end: index + text.length,
    kind: groups?.number ? "number" : groups?.separator ? "separator" : "other",
  }));

  const tokens: Token[] = [];
  for (const [index, piece] of pieces.entries()) {
    if (piece.start < (tokens.at(-1)?.end ?? 0)) continue;
    const spans = piece.kind === "other" && piece.text !== "-" ? pieces.slice(index, index + LONGEST_TERM) : [];
    const found = spans.flatMap(({ end, kind }) => {
      const text = line.slice(piece.start, end);
      const meaning = kind === "other" && terms.get(spelling(text));
      return meaning ? [{ ...meaning, text, start: piece.start, end }] : [];
    });
    tokens.push(found.at(-1) ?? piece);
  }
  return tokens;
}
