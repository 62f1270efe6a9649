import type { Unit } from "#domain/catalog/quantity.ts";
import { fold } from "#domain/text/text.ts";

const UNIT_WORDS: [Unit, RegExp][] = [
  ["lb", /^(lbs?|libras?|pounds?)$/],
  ["kg", /^(kgs?|kilos?|kilogram(o|me)?s?)$/],
  ["each", /^(each|ea|c u|u|un|uno|uds?|unds?|unids?|unidad( ?es)?|units?|pzas?|piezas?|pcs?|pieces?)$/],
];
/** Whatever these hold, they are sold whole. */
const PACKS =
  /^((caja|paquete|paq|saco|bolsa|lata|botella|pomo|frasco|docena|combo|pack|case|bag|can|bottle)s?|carton(es)?|box(es)?)$/;

/** "Libras", "lb." and "por libra" are the pound. */
export function unitIn(cell: string): Unit | undefined {
  const word = fold(cell.slice(0, 40)).replace(/^(por|x|per|by the|la|el) /, "");
  return PACKS.test(word) ? "each" : UNIT_WORDS.find(([, words]) => words.test(word))?.[0];
}

/** "Arroz 5 lb" is a bag, whatever its list measures it in. */
export function namesPackSize(text: string): boolean {
  return /\d ?(k?gs?|grs?|gramos?|kilos?|lbs?|libras?|oz|m?l)(?!\p{L})/iu.test(text);
}
