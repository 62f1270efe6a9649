import { fold } from "#domain/text/text.ts";
import { currencyAlone } from "../cells/currency.ts";

const TOTAL = /^(?:(?:gran|grand|importe|suma|ventas?|valor|monto) )?(sub ?)?total(?:es)?(?: (.*))?$/;
/** Other words may make a product's name, as in "Total Care". */
const OF_WHAT = /^(a|de|del|en|por|general|final|ventas?|vendido|importe|productos|inventario|due|amount)\b/;

/** Whether a row has only sums and a label such as "Total a pagar", or "Total" and its section's title. */
export function isTotal(cells: string[], section: string): boolean {
  if (!cells.some((cell) => /total/i.test(cell))) return false;
  const [label, other] = cells.filter((cell) => /\p{L}/u.test(cell) && !currencyAlone(cell));
  const [whole, sub, rest] = TOTAL.exec(fold(label ?? "")) ?? [];
  if (!whole || other) return false;
  return Boolean(sub || !rest || OF_WHAT.test(rest) || currencyAlone(rest) || rest === fold(section));
}
