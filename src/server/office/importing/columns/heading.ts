import { fold } from "#domain/text/text.ts";
import {
  currencyIn,
  currencyInAside,
  isCurrencyCode,
  withSignsSpelled,
  wordsFor,
} from "../cells/currency.ts";

/** A cell of the header, taken apart. */
export interface Heading {
  text: string;
  folded: string;
  /** Its words as the vocabulary keeps them, without the currency. */
  key: string;
  /** The same without what is in brackets, unless that changes the meaning. */
  bareKey: string;
  /** What is in brackets: a shop, a currency or a unit. */
  aside: string;
  /** The code of the currency that it names. */
  currency?: string;
}

const MAX_HEADING_LENGTH = 200;
const BRACKETS = /[([{]([^()[\]{}]*)[)\]}]/g;
const FILLERS = new Set("de del la el los las al a en para por x of the for per".split(" "));

/** "Precio (costo)" is not a price, nor "Stock (mínimo)" the stock. */
export const OTHER_MEANING: RegExp =
  /\b(cost[eo]?s?|compras?|entradas?|purchase|mayor|mayoreo|mayoristas?|wholesale|proveedor|supplier|vendor|distribuidor|fabrica|min|minim[oa]|max|maxim[oa]|inicial|anterior|antes|old|total|vendid[oa]s?|sold|cajas?|ofertas?|rebaja(do)?|descuento|sale|ingles|english)\b|^en$/;

/** A shop's name says nothing of the column, even "La Oferta" or "Tienda Plaza Mayor". */
const SHOP_NAME = /^\s*(El|La|Los|Las|The|Tienda|Mercado|Minimercado|Bodega|Sucursal) \p{Lu}/u;

/** Equal for "Precio de venta", "PRECIOS VENTA" and "precioVenta". */
export function keyOf(words: string): string {
  return fold(words)
    .split(" ")
    .filter((word) => !FILLERS.has(word))
    .map((word) => word.replace(/(?<=...)s$/, "").replace(/(?<=....)e$/, ""))
    .join(" ");
}

export function readHeading(cell: string, storeCurrency: string): Heading {
  const text = cell.trim();
  if (text.length > MAX_HEADING_LENGTH) return { text, folded: "", key: "", bareKey: "", aside: "" };
  const telling = text.replace(BRACKETS, (whole, inside: string) =>
    SHOP_NAME.test(inside) && OTHER_MEANING.test(fold(inside)) ? "(tienda)" : whole,
  );
  const spaced = withSignsSpelled(telling).replace(/(\p{Ll})(\p{Lu})|(\p{L})(\d)/gu, "$1$3 $2$4");
  const aside = [...text.matchAll(BRACKETS)].map(([, inside = ""]) => inside.trim()).join(" ");
  const outside = spaced.replace(BRACKETS, " ");
  const lastWord = fold(outside).split(" ").at(-1)?.toUpperCase() ?? "";
  const currency =
    currencyInAside(aside) ??
    currencyIn(outside) ??
    (lastWord === storeCurrency || isCurrencyCode(lastWord) ? lastWord : undefined);
  const names = wordsFor(currency ?? "");
  const keyFor = (words: string): string => keyOf(fold(words).replace(names, ""));
  const key = keyFor(spaced);
  const isAsideIdle = aside !== "" && (telling !== text || !OTHER_MEANING.test(fold(aside)));
  const bareKey = isAsideIdle ? keyFor(outside) : key;
  return { text, folded: fold(telling), key, bareKey, aside, currency };
}

/** As a spreadsheet names the column at this place: A, B… AA. */
export function letterOf(place: number): string {
  return (place < 26 ? "" : letterOf(Math.floor(place / 26) - 1)) + String.fromCharCode(65 + (place % 26));
}
