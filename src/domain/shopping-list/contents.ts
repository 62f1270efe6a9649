import { COUNTED_AS_SOLD, EITHER, LOOSE, PORTIONS } from "./goods.ts";
import { numberOf } from "./numbers.ts";
import {
  type Container,
  isMeasure,
  LINKS,
  NUMBERED,
  POUND,
  RATINGS,
  type Size,
  UNITS,
} from "./vocabulary.ts";
import { wordsOf } from "./words.ts";

/** What one pack holds, as far as the product's name says. */
export interface Contents {
  /** Of the whole pack. */
  measure?: Size;
  /** Of each piece, as in "6 × 355 ml". */
  pieceMeasure?: Size;
  pieces?: number;
  container?: Container;
  /** The pack's inner containers, as in "12 latas". */
  inner?: { container: Container; count: number };
  /** What a bare number counts when `pieces` is unknown: packs, things inside the pack, or packs only if few. */
  counts: "packs" | "loose" | "either";
}

/** A number in a name, with what it counts. */
interface Count {
  at: number;
  value: number;
  container?: Container;
}

const isPlural = (word: string): boolean => word.length > 3 && word.endsWith("s");
const containerOf = (word = ""): Container | undefined => UNITS.get(word)?.container;
/** Containers that are one thing, whatever they hold. */
export const SEALED: (Container | undefined)[] = ["bottle", "jar", "can", "carton", "tube", "bar"];
const OPEN: (Container | undefined)[] = ["tray", "sack", "bunch", "hand", "stalk", "braid"];

/** The last measure, since a name may speak of protein first. A drained weight, or a baby's, is not the pack's. */
function measureIn(words: string[]): (Size & { at: number }) | undefined {
  let measure: ReturnType<typeof measureIn>;
  for (const [at, word] of words.entries()) {
    const unit = UNITS.get(word);
    if (!unit || !isMeasure(unit) || (measure && words[at + 1] === "escurrido")) continue;
    if (words[at - 2] === "a" && numberOf(words[at - 3])) continue;
    // "Malanga, por libra" is sold by the pound.
    const count = numberOf(words[at - 1]) ?? (word.length > 1 ? 1 : 0);
    if (count) measure = { value: count * unit.value, unit: unit.unit, at: at - 1 };
  }
  return measure;
}

function countsIn(words: string[]): Count[] {
  return words.flatMap((word, at): Count[] => {
    const [before = "", after = ""] = [words[at - 1], words[at + (words[at + 1] === "mini" ? 2 : 1)]];
    const dozen = UNITS.get(word);
    if (dozen?.unit === "piece" && dozen.value > 1)
      return [{ at, value: (numberOf(before) ?? 1) * dozen.value }];
    const unit = UNITS.get(after);
    const isCount = /^[1-9]\d*$/.test(word) || (word === "six" && unit);
    if (!isCount || (unit && unit.value > 1) || (unit && isMeasure(unit))) return [];
    // "1 mano" does not say how many it holds.
    if (word === "1" && unit?.container) return [];
    if (NUMBERED.has(before) || RATINGS.has(after) || PORTIONS.has(after)) return [];
    const isInContainer = containerOf(words[at - (LINKS.has(before) ? 2 : 1)]) !== undefined;
    const isPieces = unit || after === "x" || before === "x" || isInContainer || isPlural(after);
    // A "6 pack" holds six things, not six packs.
    return isPieces
      ? [{ at, value: numberOf(word) ?? 1, container: after === "pack" ? undefined : unit?.container }]
      : [];
  });
}

function whatIsCounted(
  words: string[],
  container: Container | undefined,
  measure: Size | undefined,
): Contents["counts"] {
  // What follows a preposition is what the thing is made of.
  const end = words.findIndex(
    (word, at) => at > 0 && /^(de|con|en|para|sabor)$/.test(word) && !containerOf(words[at - 1]),
  );
  const head = words.slice(0, end < 0 ? undefined : end);
  const isLoose = (word: string): boolean => LOOSE.has(word) || LOOSE.has(word.replace(/e?s$/, ""));
  const noun =
    head.find((word) => COUNTED_AS_SOLD.has(word) || EITHER.has(word) || isLoose(word)) ?? head[0] ?? "";
  if (OPEN.includes(container) || words.includes("granel")) return "loose";
  if (EITHER.has(noun)) return "either";
  if (COUNTED_AS_SOLD.has(noun) || measure?.unit === "ml") return "packs";
  if (isLoose(noun)) return "loose";
  if (isPlural(noun)) return SEALED.includes(container) ? "either" : "loose";
  if (SEALED.includes(container)) return "packs";
  const isWeighedOut =
    measure && (measure.value >= 1000 || measure.value % POUND < 0.01 || words.includes("aprox"));
  return isWeighedOut ? "loose" : "packs";
}

/** The container nearest the size. A container in a phrase such as "crema de manos" or "bolsa de basura" is the product. */
function containerIn(words: string[], counts: Count[]): Container | undefined {
  const named = words.flatMap((word, at) => {
    const container = containerOf(word);
    const isCounted = counts.some(
      (count) =>
        count.value > 1 && count.container && [1, 2].includes(at - count.at) && count.container === container,
    );
    const isProduct = isPlural(word) || (LINKS.has(words[at - 1] ?? "") && container === "hand");
    return container && !isCounted && !isProduct ? [container] : [];
  });
  // "Cerveza en lata, caja de 24" comes in a box, in whichever order it is told.
  const last = named[named.length - 1];
  return SEALED.includes(last) && named.includes("box") ? "box" : last;
}

/** "Caja de cerveza 355 ml", "Pack de jabón", "Refresco 355 ml (24)". */
function isUncountedCase(words: string[], { container, measure }: Contents): boolean {
  if (measure && /^\d+$/.test(words[words.length - 1] ?? "") && UNITS.has(words[words.length - 2] ?? ""))
    return true;
  if (container === "bale" || words.includes("pack")) return true;
  if (container === "box" || container === "packet")
    return !measure || (measure.unit === "ml" && measure.value >= 200);
  return false;
}

export function contentsOf(name: string): Contents {
  const words = wordsOf(name.replace(/(\d)-(?=\d)/g, "$1 a "));
  const found = measureIn(words);
  const measure = found && { value: found.value, unit: found.unit };
  const counts = countsIn(words);
  const [outer, last] = [counts[counts.length - 2], counts[counts.length - 1]];
  const container = containerIn(words, counts);
  const contents: Contents = { measure, container, counts: whatIsCounted(words, container, measure) };
  if (!last) {
    if (
      /^(pollo|pavo|gallina|conejo)$/.test(words[0] ?? "") &&
      words.some((word) => /^enter[oa]$/.test(word))
    )
      return { ...contents, pieces: 1 };
    const piece = words.findIndex((word) => word === "pieza" || word === "unidad");
    // Half a melon is not one melon.
    if (piece >= 0)
      return numberOf(words[piece - 1]) ? { ...contents, counts: "loose" } : { ...contents, pieces: 1 };
    // A case with no count: the measure, if there is one, is each can's.
    return isUncountedCase(words, contents)
      ? { container, pieceMeasure: measure, counts: "loose" }
      : contents;
  }

  // "3 paquetes x 80 ud."
  const isNested = outer && words[last.at - 1] === "x" && last.at - outer.at <= 3;
  const held = isNested ? outer : last;
  const pieces = last.value * (isNested ? outer.value : 1);
  if (held.container && held.value > 1) contents.inner = { container: held.container, count: held.value };
  if (pieces > 1 && SEALED.includes(container) && measure?.unit === "ml" && !held.container && container) {
    // "Cerveza lata 355 ml x 24".
    contents.inner = { container, count: pieces };
    contents.container = undefined;
  }
  if (!found || pieces === 1) return { ...contents, pieces };
  const between = found.at > last.at ? words.slice(last.at, found.at) : words.slice(found.at, last.at);
  if (between.includes("x") || (found.at > last.at && between.includes("de") && between.length <= 3))
    return {
      ...contents,
      pieces,
      pieceMeasure: measure,
      measure: { value: found.value * pieces, unit: found.unit },
    };
  // In brackets, the measure is the whole pack's. Otherwise it may be that or each piece's.
  return /\(\s*\d[^()]*\)\s*$/.test(name) && found.at > last.at
    ? { ...contents, pieces }
    : { ...contents, pieces, pieceMeasure: measure, measure: undefined };
}
