import { toDecimal } from "#domain/money/money.ts";
import type { Localized } from "#domain/text/language.ts";
import type { Remark } from "../common/draft.ts";

interface Rounding {
  row: number;
  cell: string;
  amount: number;
}

function describe(count: number, { row, cell, amount }: Rounding): Localized {
  const price = toDecimal(amount);
  return count === 1
    ? {
        es: `Se redondeó 1 precio a dos decimales: en la fila ${row}, ${cell} queda en ${price}.`,
        en: `1 price was rounded to two decimals: in row ${row}, ${cell} becomes ${price}.`,
      }
    : {
        es: `Se redondearon ${count} precios a dos decimales. Por ejemplo, en la fila ${row}, ${cell} queda en ${price}.`,
        en: `${count} prices were rounded to two decimals. In row ${row}, for example, ${cell} becomes ${price}.`,
      };
}

/** Gives a function that counts a file's rounded prices in a single one of these warnings. */
export function roundingNoter(warnings: Remark[]): (rounding: Rounding) => void {
  let count = 0;
  let first: { rounding: Rounding; note: Remark } | undefined;
  return (rounding) => {
    const cause = describe(++count, first?.rounding ?? rounding);
    if (first) first.note.cause = cause;
    else {
      first = { rounding, note: { cause } };
      warnings.push(first.note);
    }
  };
}
