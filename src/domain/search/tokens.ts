import { spacedOut } from "../text/joining-marks.ts";
import { fold } from "../text/text.ts";

const UNIT_LIST: [names: string, base: string, amount: number][] = [
  ["kg kgs k kilo kilogramo kilogram quilo", "g", 1000],
  ["g gr grs gramo gram", "g", 1],
  ["mg miligramo", "g", 0.001],
  ["lb lbs libra livra pound", "g", 460],
  ["oz onza ounce", "g", 28.35],
  ["l lt lts litro liter litre", "ml", 1000],
  ["ml cc mililitro", "ml", 1],
  ["gal galon galone gallon", "ml", 3785],
  ["m mt mts metro meter", "mm", 1000],
  ["cm centimetro", "mm", 10],
  ["mm milimetro", "mm", 1],
  ["pulg pulgada inch inche", "mm", 25.4],
  ["pies ft", "mm", 304.8],
  ["w watt vatio", "w", 1],
  ["v volt voltio", "v", 1],
  ["u ud uds und unidad unidade unit", "u", 1],
  ["docena dozen", "u", 12],
];

const UNITS = new Map(
  UNIT_LIST.flatMap(([names, base, amount]) => names.split(" ").map((name) => [name, { base, amount }])),
);

const NUMBER_WORDS = new Map([
  ..."un dos tres cuatro cinco seis siete ocho nueve diez"
    .split(" ")
    .map((word, at) => [word, at + 1] as const),
  ["una", 1],
  ["medio", 0.5],
  ["media", 0.5],
  ["half", 0.5],
]);

const unitOf = (word = ""): { base: string; amount: number } | undefined =>
  UNITS.get(word) ?? (word.length > 3 && word.endsWith("s") ? UNITS.get(word.slice(0, -1)) : undefined);

export function isNumberWord(word: string): boolean {
  return NUMBER_WORDS.has(word);
}

/** Stands among a text's words where it had a size, a comma or a bracket. */
export const BREAK = ",";

export interface Tokens {
  words: string[];
  /** Each number by itself, and again in its base unit: "1.5" and "1500ml". One with no unit is a count: "4u". */
  sizes: string[];
}

export function lettersOf(text: string): string[] {
  return fold(spacedOut(text)).match(/\p{L}+/gu) ?? [];
}

function numberIn(token: string): number | undefined {
  if (!/^\d/.test(token)) return undefined;
  const [top = "", bottom] = token.split(/[/⁄]/);
  if (bottom) return Number(top) / (Number(bottom) || 1);
  // A point or a comma before three digits marks thousands.
  return Number(/^[1-9]\d?[.,]000$/.test(top) ? top.replace(/[.,]/, "") : top.replace(",", "."));
}

export function readTokens(text: string): Tokens {
  const plain = spacedOut(text)
    .replace(/(\d)([¼½¾])/g, "$1 $2")
    // The 4 of "talla 2, 4-8 kg" is no count and no size.
    .replace(/\b\d+-(?=\d+ ?kg)/g, "")
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase();
  const tokens = plain.match(/\d+(?:[.,/⁄]\d+)?|\p{L}+|[,(]/gu) ?? [];
  const words: string[] = [];
  const sizes: string[] = [];
  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at] ?? "";
    let number =
      numberIn(token) ??
      (NUMBER_WORDS.has(token) && unitOf(tokens[at + 1]) ? NUMBER_WORDS.get(token) : undefined);
    // "Libra y media" leaves the number 1 unsaid.
    if (
      number === undefined &&
      tokens[at + 1] === "y" &&
      unitOf(token) &&
      NUMBER_WORDS.get(tokens[at + 2] ?? "") === 0.5
    ) {
      number = 1;
      at--;
    }
    if (number === undefined) {
      words.push(token === "(" ? BREAK : token);
      continue;
    }
    if (/^[13][/⁄][24]$/.test(tokens[at + 1] ?? "")) number += numberIn(tokens[++at] ?? "") ?? 0;
    const unit = unitOf(tokens[at + 1]);
    if (unit) at++;
    if (unit && tokens[at + 1] === "y" && NUMBER_WORDS.get(tokens[at + 2] ?? "") === 0.5) {
      number += 0.5;
      at += 2;
    }
    if (!unit) sizes.push(`${number}u`);
    sizes.push(String(number));
    if (unit) sizes.push(`${Math.round(number * unit.amount * 1000) / 1000}${unit.base}`);
    words.push(BREAK);
  }
  return { words, sizes };
}
