import { amounts, currencies, type Evidence, type Sample } from "./evidence.ts";
import { hasOnlyOwnHeadings } from "./goods.ts";
import { COST, usualFigure } from "./prices.ts";
import type { Wording } from "./vocabulary.ts";

/** Which of a list's figures is what a unit costs the merchant, where that is certain. */

const SELLING = /\b(precios?|prices?|pvp|venta)\b|^p /;

/** Unlike `COST`, it leaves out wholesale prices, which are no secret. */
export const SECRET: RegExp =
  /^(?!.*\bnot[ae]s?\b).*\b(cost[eo]?s?|cogs?|compras?|purchase|standard price|(precio|p) (de )?entrada|margen|margin|ganancia|profit)\b/;

/** A cost far from its price is a total, a case's, or in another currency. */
function isNearPrice(cost: Sample, price: Sample): boolean {
  const cells = cost.cells.filter((cell) => /[1-9]/.test(cell));
  const times = usualFigure({ ...cost, cells }) / usualFigure(price);
  return cells.length === 0 || (times > 0.05 && times <= 1.5);
}

const isUnitCost: Evidence = (sample, all) => {
  if (!amounts(sample, all)) return false;
  if (!sample.heading.currency && all.some((other) => currencies(other, all))) return false;
  const prices = all.filter(
    (other) => SELLING.test(other.heading.folded) && !COST.test(other.heading.folded) && amounts(other, all),
  );
  return prices.length > 0
    ? prices.some((price) => isNearPrice(sample, price))
    : hasOnlyOwnHeadings(all.filter((other) => other !== sample));
};

export const COST_HEADINGS =
  "costo, coste, cost, costo unitario, coste unitario, costo unit, costo por unidad, unit cost, cost per item, precio de costo, precio de coste, p costo, cost price, standard price, costo promedio, coste medio, average cost";

export const COST_WORDINGS: Wording[] = [
  ["cost", COST_HEADINGS, isUnitCost],
  ["cost", "precio de compra, p compra, costo de compra, purchase price, purchase cost", isUnitCost],
];
