import type { Quantity } from "#domain/catalog/quantity.ts";
import { fold } from "#domain/text/text.ts";
import { htmlToText } from "../cells/html-to-text.ts";
import { type NumberStyle, withPlainMinus } from "../cells/numbers.ts";
import { readStockOrOwed } from "../cells/quantities.ts";
import { readDescription, readTitle, readYesOrNo } from "../cells/values.ts";
import { columnFinder } from "./table.ts";

/** Folded. The Spanish ones differ from shop to shop. */
const HEADINGS = {
  id: ["id"],
  type: ["type", "tipo"],
  sku: ["sku"],
  barcode: ["gtin upc ean or isbn", "gtin upc ean o isbn"],
  name: ["name", "nombre"],
  published: ["published", "publicado"],
  visibility: ["visibility in catalog", "visibility in catalogue", "visibilidad en el catalogo"],
  short_description: ["short description", "descripcion corta"],
  description: ["description", "descripcion"],
  sale_starts: [
    "date sale price starts",
    "dia en que empieza el precio rebajado",
    "fecha en que empieza el precio rebajado",
    "fecha en que empieza el precio de oferta",
  ],
  sale_ends: [
    "date sale price ends",
    "dia en que termina el precio rebajado",
    "fecha en que termina el precio rebajado",
    "fecha en que termina el precio de oferta",
  ],
  in_stock: ["in stock", "existencias", "en inventario", "en stock"],
  stock: ["stock", "inventario"],
  sale_price: ["sale price", "precio rebajado", "precio de oferta"],
  price: ["regular price", "precio normal"],
  categories: ["categories", "categorias", "category", "categoria"],
  images: ["images", "imagenes"],
  parent: ["parent", "superior"],
  sold_individually: ["sold individually", "vendido individualmente"],
  free: ["free", "gratis"],
};

export type WooColumn = keyof typeof HEADINGS | `${"option" | "label"} ${number}`;

const fixedColumnOf = columnFinder(HEADINGS);

export function wooColumnOf(heading: string): WooColumn | undefined {
  const [, english, spanish] =
    /^attribute (\d+) values? ?s?$|^valor ?(?:es)? del atributo (\d+)$/.exec(heading) ?? [];
  const attribute = english ?? spanish;
  if (attribute) return `option ${Number(attribute)}`;
  const [, label] = /^(?=attribute \d+ name$|nombre del atributo \d+$)\D*(\d+)/.exec(heading) ?? [];
  return label ? `label ${Number(label)}` : fixedColumnOf(heading);
}

export function readWooTitle(cell: string): string {
  return readTitle(htmlToText(cell.replaceAll("\\,", ",")));
}

/** A page builder's tags, such as [vc_row] or [/caption]. */
const SHORTCODE = /\[\/?(?:[a-z]+_\w+|caption|gallery|embed)(?: [^[\]]*)?\]/g;

export function readWooDescription(cell: string): string {
  const html = cell.replace(/\\(\\?)n/g, (_, escaped) => (escaped ? "\\n" : "\n"));
  return readDescription(htmlToText(html.replace(SHORTCODE, "")));
}

const DEFAULT_CATEGORIES = ["uncategorized", "uncategorised", "sin categorizar", "sin categoria", ""];

/** A product here has one category: these are the levels of the first of its deepest paths. */
export function readWooCategory(cell: string): string[] {
  const [deepest = []] = cell
    .split(/(?<!\\),/)
    .map((path) => path.split(">"))
    .filter((levels) => !DEFAULT_CATEGORIES.includes(fold(levels.at(-1) ?? "")))
    .sort((a, b) => b.length - a.length);
  return deepest.map(readWooTitle).filter(Boolean);
}

/** 1 is live, 0 private, -1 a draft and 2 awaiting review. */
export function readWooPublished(cell: string): boolean | undefined {
  return cell ? !/^(-1|2)([.,]0+)?$/.test(withPlainMinus(cell)) && readYesOrNo(cell) : undefined;
}

export function readWooInStock(cell: string): boolean {
  return cell === "" || fold(cell) === "backorder" || readYesOrNo(cell);
}

/** Null when the row has no count of its own. */
export function readWooStock(cell: string, style: NumberStyle): Quantity | null {
  if (cell === "" || fold(cell) === "parent") return null;
  return readStockOrOwed(cell, style);
}
