import { STOP_WORDS, stemsOf } from "../search/lexicon.ts";
import { stemOf } from "../search/word-forms.ts";
import { type Entry, inDoubt, isAloneOnLine } from "./entry.ts";
import { namesGoods } from "./goods.ts";
import { AISLES, set } from "./vocabulary.ts";
import { wordsOf } from "./words.ts";

const AROUND_AISLE = set("cosas productos articulos personal pa pal");

function namesAisle({ wish }: Entry): boolean {
  const words = wordsOf(wish.query).filter((word) => !STOP_WORDS.has(word) && !AROUND_AISLE.has(word));
  return !wish.amount && words.length > 0 && words.every((word) => AISLES.has(word));
}

/** "Viandas" over other lines is a heading. In the middle of a plain list it may be asked for, so it gets a card. */
export function withHeadings(entries: Entry[]): Entry[] {
  const aisles = entries.filter(namesAisle);
  const itemLines = new Set(
    entries.filter((entry) => entry.role === "order" && !aisles.includes(entry)).map(({ line }) => line),
  );
  const lastLine = Math.max(...itemLines);
  return entries.map((entry, at) => {
    if (entry.role !== "order" || !aisles.includes(entry)) return entry;
    const isOverItems = !itemLines.has(entry.line) && entry.line < lastLine;
    const standsOut = !itemLines.has(entry.line - 1) || /^[*_#]\S/.test(entry.text) || aisles.length > 1;
    const isNoGoods = isAloneOnLine(entries, at) && !namesGoods(entry.wish.query);
    return { ...entry, role: isOverItems && (standsOut || isNoGoods) ? "other" : "mention" };
  });
}

const CHICKEN = "muslo contramuslo pechuga ala alita encuentro molleja higado breast thigh wing drumstick";
const CUTS = "pierna lomo chuleta costilla paleta masa bistec filete falda picadillo chop rib steak ground";

/** Goods whose kinds go by other names. */
const KINDS: [goods: Set<string>, kinds: Set<string>][] = [
  [stemsOf("pollo chicken"), stemsOf(CHICKEN)],
  [stemsOf("cerdo puerco res pork beef"), stemsOf(CUTS)],
  [
    stemsOf("carne meat"),
    stemsOf(`${CUTS} ${CHICKEN} pollo cerdo puerco res carnero jamon chicken pork beef`),
  ],
  [stemsOf("pescado fish"), stemsOf("filete merluza pargo tilapia salmon bacalao sardina atun")],
  [stemsOf("pasta"), stemsOf("espagueti coditos macarrones fideos tallarines")],
  [stemsOf("vianda"), stemsOf("papa boniato malanga yuca name platano calabaza")],
  [stemsOf("fruta fruit"), stemsOf("mango guayaba pina platano naranja limon manzana melon frutabomba")],
  [stemsOf("bebida"), stemsOf("refresco malta cerveza jugo agua ron vino")],
];

function isKindOf(goods: string, { role, wish }: Entry): boolean {
  const [noun = "", ...kind] = wordsOf(wish.fullQuery ?? wish.query).map(stemOf);
  if (role !== "order") return false;
  // The bare name once more is a repeat, which the review flags.
  if (noun === goods) return kind.length > 0;
  return KINDS.some(([names, kinds]) => names.has(goods) && kinds.has(noun));
}

/** A bare "Pollo" over "2 paquetes de muslos" may be only a heading. Over other bare words it is one of them. */
export function withKindHeadings(entries: Entry[]): Entry[] {
  return entries.map((entry, at) => {
    const [word, ...others] = wordsOf(entry.wish.query);
    if (!word || others.length > 0 || entry.wish.amount || !isAloneOnLine(entries, at)) return entry;
    const under = entries.slice(at + 1, at + 3);
    const end = under.findIndex((next) => !isKindOf(stemOf(word), next));
    const isHeading = under.slice(0, end < 0 ? undefined : end).some(({ wish }) => wish.amount);
    return isHeading ? inDoubt(entry, "heading") : entry;
  });
}
