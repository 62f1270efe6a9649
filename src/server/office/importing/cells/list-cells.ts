import { fold } from "#domain/text/text.ts";
import { BadValue } from "../common/draft.ts";
import { cellMessages } from "../common/messages.ts";
import { withPlainMinus } from "./numbers.ts";

const OFFERED =
  /^(1|si|s|yes|y|true|verdadero|x|ok|on|hay|alta|activ[oae]|activad[oa]|habilitad[oa]|enabled|disponibles?|available|publicad[oa]|publish(ed)?|visible|(en|a la) venta|se vende|for sale|(en|in) ?stock|en existencia|vigente|(pocas|ultimas) unidades|low stock)$/;
const WITHDRAWN =
  /^(0|no|n|false|falso|off|(de )?baja|inactiv[oae]|desactivad[oa]|deshabilitad[oa]|disabled|agotad[oa]s?|sold out|out ?of ?stock|sin (stock|existencias?)|unavailable|unpublished|borrador|draft|ocult[oa]|hidden|archivad[oa]|archived|descontinuad[oa]|discontinued|pausad[oa]|suspendid[oa]|retirad[oa]|no (hay|disponible|publicad[oa]|activ[oa]|se vende|visible)|not (available|for sale))$/;

/** Whether a cell says that its product is offered for sale, if it says either. */
export function offeredIn(cell: string): boolean | undefined {
  if (/^[✓✔✅☑]/.test(cell)) return true;
  if (/^[✗✘❌✖]/.test(cell)) return false;
  const word = withPlainMinus(cell).startsWith("-") ? cell : fold(cell.slice(0, 40).replace(/[.,]0+$/, ""));
  if (OFFERED.test(word)) return true;
  return WITHDRAWN.test(word) ? false : undefined;
}

/** Under a heading such as "Agotado", yes means that it is not offered. */
export function readOffered(cell: string, isHiding: boolean): boolean {
  const isOffered = offeredIn(cell);
  if (isOffered === undefined) throw new BadValue(cellMessages.notYesOrNo);
  const isAnswer = /^([01].*|si|s|yes|y|true|verdadero|x|no|n|false|falso|)$/.test(fold(cell));
  return isHiding && isAnswer ? !isOffered : isOffered;
}

/** In a column of counts: "-", "Agotado", "no hay". */
export function meansNone(cell: string): boolean {
  return /^[-−–—]+$/.test(cell) || offeredIn(cell) === false;
}

/** Null for goods that are there, and are not counted. */
export function stockInWords(cell: string): 0 | null | undefined {
  if (/^(n\/a|s[ií]|yes|hay|disponible|(en|in) stock|ilimitad[oa]|unlimited)$/i.test(cell)) return null;
  return /^no$/i.test(cell) ? 0 : undefined;
}

/** "Arroz 1 kg", "Aceite - Botella 1 L". A name that has the size already is left alone. */
export function withSize(name: string, size: string): string {
  const spaced = (text: string): string =>
    ` ${fold(text.replace(/(\d)(\p{L})/gu, "$1 $2").replace(/(\d)[.,](\d)/g, "$1d$2"))} `;
  if (fold(size) === "" || spaced(name).includes(spaced(size))) return name;
  return /^\d/.test(size) && !/\d$/.test(name) ? `${name} ${size}` : `${name} - ${size}`;
}

/** Whether a sale price only repeats the price, however it is written: "3,50 €" beside 3.5. */
export function repeatsPrice(cell: string, price: string): boolean {
  const figure = (text: string): number => Number.parseFloat(text.replace(/[^\d.,]/g, "").replace(",", "."));
  return (
    [cell, price].every((text) => /^\D*\d+([.,]\d\d?)?\D*$/.test(text)) && figure(cell) === figure(price)
  );
}
