/** A whole number from 1 up, or null. The server states the upper limit. */
export function parseQuantity(typed: string): number | null {
  return /^\s*\d{1,15}\s*$/.test(typed) && Number(typed) >= 1 ? Number(typed) : null;
}

/** What − or + makes of the field. */
export function stepQuantity(typed: string, step: number): number {
  return Math.max(1, (parseQuantity(typed) ?? 0) + step);
}

/** The line after an add from a page that showed `seen` in the cart. A line that is there already marks a repeat. */
export function quantityAfterAdding(added: number, inCart: number, seen: number): number {
  return inCart === seen + added ? inCart : inCart + added;
}
