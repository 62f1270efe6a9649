export const UNITS = ["each", "lb", "kg"] as const;
export type Unit = (typeof UNITS)[number];

/**
 * A quantity is an integer of thousandths, as money is of cents: 2.5 lb is 2500, and 3 cans are 3000.
 * The API, files and the database's columns have it as a decimal, on which no sum is ever done in JavaScript.
 */
export type Quantity = number;

export const ONE: Quantity = 1000;

export function toThousandths(decimal: number): Quantity;
export function toThousandths(decimal: number | null): Quantity | null;
export function toThousandths(decimal: number | null): Quantity | null {
  return decimal && Math.round(decimal * ONE);
}

export function fromThousandths(quantity: Quantity): number;
export function fromThousandths(quantity: Quantity | null): number | null;
export function fromThousandths(quantity: Quantity | null): number | null {
  return quantity && quantity / ONE;
}

export function subtractDecimals(from: number, taken: number): number {
  return fromThousandths(toThousandths(from) - toThousandths(taken));
}

/** A quantity as people type it, or NaN. A comma is a decimal one, except where "1,000" could be a thousand. */
export function readDecimal(typed: string): number {
  const isPlain = /^\s*(\d{1,15}|\d*\.\d{1,3}|\d*,\d\d?|0,\d{3})\s*$/.test(typed);
  return isPlain ? Number(typed.replace(",", ".")) : Number.NaN;
}

export function floorToStep(quantity: Quantity, step: Quantity): Quantity {
  return quantity - (quantity % step);
}

/** Never under one step. */
export function roundToStep(quantity: Quantity, step: Quantity): Quantity {
  return Math.max(1, Math.round(quantity / step)) * step;
}

/** Only a weight can have a fraction. */
export function fitsUnit(quantity: Quantity, unit: Unit): boolean {
  return unit !== "each" || quantity % ONE === 0;
}

/** "3" or "2.5 lb". */
export function showAmount(decimal: number, unit: Unit = "each"): string {
  return unit === "each" ? String(decimal) : `${decimal} ${unit}`;
}

/** As `showAmount`, from thousandths. */
export function showQuantity(quantity: Quantity, unit?: Unit): string {
  return showAmount(fromThousandths(quantity), unit);
}

/** "3 × Cerveza" or "2.5 lb Cerdo", from a line as the API gives it. */
export function showLine({
  quantity,
  unit = "each",
  name,
}: {
  quantity: number;
  unit?: Unit;
  name: string;
}): string {
  return `${showAmount(quantity, unit)}${unit === "each" ? " ×" : ""} ${name}`;
}

/** The API names a unit only for what is weighed. */
export function weightUnit(unit: Unit): "lb" | "kg" | undefined {
  return unit === "each" ? undefined : unit;
}
