import * as looksLike from "./evidence.ts";
import { type Evidence, hasHeading, isStockSheet, type Sample } from "./evidence.ts";
import { keyOf, OTHER_MEANING } from "./heading.ts";
import type { Wording } from "./vocabulary.ts";

/** Which of a list's figures is the selling price, and when that cannot be told. */

export const COST: RegExp =
  /\b(cost[eo]?s?|compras?|purchase|mayor|mayoreo|mayorista|wholesale|standard price|(precio|p) (de )?entrada)\b/;
const QUANTITY = /\b(cant|cantidad(es)?|ctdad|qty|quantity|existencias?|exist|stock|unidades|uds|saldo)\b/;
const PRICE_WORD = /\b(precios?|prices?|pvp)\b|^p /;
/** Figures that say which product it is, and not how much or how many. */
const LABEL =
  /^(no?|nro|num|numero|orden|item|producto|articulo)$|\b(id|cod|codigo|code|sku|ref|referencia|clave|plu|ean|upc|barcode|peso|weight|contenido|tamano|fecha|date|vence)\b/;
const TALLY =
  /\b(inicio|inicial|entradas?|salidas?|ventas|vendid[oa]s?|mermas?|final|min|minim[oa]|max|maxim[oa]|ganancia|margen|utilidad)\b/;

const SELLING =
  "precio de venta, venta precio, precio vta, p venta, p vta, p v, pv, pvp, p v p, precio de venta al público, precio al público, p público, precio minorista, precio de venta minorista, minorista, precio al detalle, precio al por menor, precio de venta al por menor, precio menudeo, precio al cliente, precio de venta unitario, precio unitario de venta, sales price, selling price, sell price, retail price, retail, public price, nuestro precio, our price, your price";
const WITH_TAX =
  "precio con iva, precio iva incluido, precio con impuestos, precio impuestos incluidos, precio imp incl, price tax included, price tax incl, price incl tax, price including tax";
const WITHOUT_TAX =
  "precio sin iva, precio sin impuestos, precio impuestos excluidos, precio imp excl, price tax excluded, price tax excl, price excl tax, price excluding tax";
const PER_UNIT =
  "precio unitario, precio unit, precio por unidad, precio u, precio ud, precio c u, p unitario, p unit, p u, pu, unit price, price each, precio de lista, list price, precio en efectivo";
const PER_MEASURE =
  "precio por libra, precio lb, precio por kg, precio por kilo, precio por litro, price per kg, price per lb";

function headedAs(...wordings: string[]): (sample: Sample) => boolean {
  const keys = new Set(wordings.join(",").split(",").map(keyOf));
  return ({ heading }) => keys.has(heading.key);
}

const saysItSells = headedAs(SELLING, WITH_TAX, WITHOUT_TAX);
const saysLess = headedAs(PER_UNIT, PER_MEASURE, "venta, importe, valor");
const isWithoutTax = headedAs(WITHOUT_TAX);
const isPerMeasure = headedAs(PER_MEASURE);

function holdsFigures(sample: Sample, all: Sample[]): boolean {
  const { heading, cells } = sample;
  const isLabel = heading.folded
    ? LABEL.test(heading.folded)
    : heading.text === "#" || looksLike.isCounter(cells);
  return cells.length > 0 && !isLabel && looksLike.amounts(sample, all);
}

/** Beside any other figure, "Importe" may be that one times the price. */
const isOnlyFigure: Evidence = (sample, all) =>
  looksLike.amounts(sample, all) &&
  !hasHeading(all, COST) &&
  !hasHeading(all, QUANTITY) &&
  !all.some((other) => other.heading.key !== sample.heading.key && holdsFigures(other, all));
/** In a stock sheet, and in the plural, "Venta" is what was sold. */
const isSaleBesideCost: Evidence = (sample, all) =>
  /^venta\b/.test(sample.heading.folded) &&
  looksLike.amountsNotFlags(sample, all) &&
  (hasHeading(all, COST) || hasHeading(all, PRICE_WORD)) &&
  !isStockSheet(all);
const isOnlyCurrency: Evidence = (sample, all) =>
  (sample.heading.currency !== undefined || sample.heading.text === "$") && looksLike.amounts(sample, all);

export const PRICE_WORDINGS: Wording[] = [
  ["price", SELLING],
  ["price", WITH_TAX, looksLike.amounts],
  ["price", "precio, price, prec, precio normal, precio regular, regular price, precio actual"],
  [
    "price",
    "precio final, final price, nuevo precio, precio nuevo, new price, precio en tienda, precio online, precio web",
    looksLike.amounts,
  ],
  ["price", WITHOUT_TAX, looksLike.amounts],
  ["price", PER_UNIT, looksLike.amounts],
  ["price", PER_MEASURE, looksLike.amounts],
  ["price", "venta", isSaleBesideCost],
  ["price", "", isOnlyCurrency],
  ["price", "importe, valor, tarifa, monto", isOnlyFigure],
];

/** Beside a cost and no other price, "Sale Price" is what it sells for. An export writes it with an underscore. */
export function isSellingPrice(sample: Sample, all: Sample[]): boolean {
  const isRival = ({ heading }: Sample): boolean =>
    heading !== sample.heading && PRICE_WORD.test(heading.folded) && !COST.test(heading.folded);
  return /^sale price/i.test(sample.heading.text) && hasHeading(all, COST) && !all.some(isRival);
}

/** Beside a cost, a column that only names a currency may be that cost converted. */
export function mayBeCost({ heading }: Sample, all: Sample[]): boolean {
  return heading.key === "" && hasHeading(all, COST);
}

function wholeOf(cell: string): number {
  if (/^\d[\d.,]*E[-+]?\d\d?$/i.test(cell)) return Math.floor(Number(cell.replace(",", ".")));
  return Number(cell.replace(/[.,](\d\d?|\d{4,})\D*$|^0[.,].*|\D/g, ""));
}

/** The median, rounded up so that it is never zero. */
export function usualFigure({ cells }: Sample): number {
  const wholes = cells.map(wholeOf).sort((a, b) => a - b);
  return (wholes[Math.floor(wholes.length / 2)] ?? 0) + 1;
}

/** A price is within a few times its cost, and a total is a few dozen times the price at most. */
function isLookAlike(other: Sample, price: Sample): boolean {
  const times = usualFigure(other) / usualFigure(price);
  if (COST.test(other.heading.folded)) return times > 0.1 && times < 5;
  return /\b(importe|total|valor)\b/.test(other.heading.folded) && times > 0.1 && times < 50;
}

/** A cost or a total in another currency, whose figures are the size of those of a price that names none. */
export function foreignLookAlike(price: Sample, all: Sample[], currency: string): Sample | undefined {
  if (price.heading.currency || price.cells.length === 0) return undefined;
  return all.find(
    (other) =>
      (other.heading.currency ?? currency) !== currency &&
      holdsFigures(other, all) &&
      isLookAlike(other, price),
  );
}

/** Some price that the vocabulary does not know, such as "Precio con ganancia". */
export function isOtherPrice(sample: Sample, all: Sample[]): boolean {
  const { folded } = sample.heading;
  const isAside = OTHER_MEANING.test(folded) || /\b(original|viejo|envio|referencia)\b/.test(folded);
  return /^(precios?|price|p) /.test(folded) && !isAside && looksLike.amounts(sample, all);
}

/** Whether another column of prices could as well be the selling price as the best-headed one. */
export function challenges(other: Sample, best: Sample): boolean {
  if (other.cells.length === 0 || other.cells.join("\n") === best.cells.join("\n")) return false;
  const isConverted = ["", "precio", "pric", best.heading.key].includes(other.heading.key);
  if (isConverted && other.heading.currency !== best.heading.currency) return false;
  if (isWithoutTax(other) || (isPerMeasure(other) && best.heading.key === best.heading.bareKey)) return false;
  return !(saysItSells(best) && saysLess(other));
}

/** Of a column that is not read: whether the merchant may have meant it as the price. */
export function mayBePrice(sample: Sample, all: Sample[], isExport: boolean): boolean {
  const { folded, currency } = sample.heading;
  if (sample.cells.length === 0 || !looksLike.amounts(sample, all)) return false;
  // A wholesaler's own price is a "precio mayorista", but nobody sells at a "precio de costo".
  if (PRICE_WORD.test(folded)) return !/\b(cost|compra|purchase)/.test(folded);
  if (isExport || COST.test(folded)) return false;
  const isTally =
    QUANTITY.test(folded) || TALLY.test(folded) || (/\bventa\b/.test(folded) && isStockSheet(all));
  return currency !== undefined || (!isTally && holdsFigures(sample, all));
}
