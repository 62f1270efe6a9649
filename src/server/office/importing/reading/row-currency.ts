import { currenciesOfLine, currencyAlone, currencyIn } from "../cells/currency.ts";
import { isAmount } from "../columns/evidence.ts";
import { columnMessages } from "../columns/messages.ts";
import { MONEY } from "../columns/own-columns.ts";
import type { Remark } from "../common/draft.ts";
import { cellMessages } from "../common/messages.ts";
import type { Header } from "../formats/table.ts";
import type { SheetRow } from "../rows/csv.ts";

/** Follows a sheet's rows, and finds the prices that a cell or a line of text puts in another currency. */
export class CurrencyWatch {
  readonly #header: Header;
  readonly #place: number;
  /** What the latest line that named a currency says of the rows under it, if that is not the store's. */
  #foreignLine: Remark | undefined;
  #hasLines = false;
  /** The first such line is a footnote until a price comes under it. */
  #isFootnote = false;
  /** The first row of totals. Later ones may convert it. */
  #total: SheetRow | undefined;

  constructor(header: Header) {
    this.#header = header;
    const { columns } = header;
    this.#place = columns.indexOf(MONEY.find((column) => columns.includes(column)) ?? "price");
  }

  /** Why the row is refused, if it is. */
  check(row: SheetRow): Remark | undefined {
    if (this.#place < 0) return undefined;
    const price = row.cells[this.#place]?.trim() ?? "";
    if (!/\d/.test(price)) {
      this.#readLine(row, price);
      return undefined;
    }
    this.#isFootnote = false;
    const { currency, row: headings } = this.#header;
    const place = this.#placeOfCurrency(row);
    if (place === undefined) {
      if (!this.#foreignLine || currencyIn(price) === currency) return undefined;
      return { row: row.number, value: price, cause: this.#foreignLine.cause };
    }
    const value = row.cells[place]?.trim() ?? "";
    const theirs = currencyIn(value);
    if (theirs === currency) return undefined;
    const cause = theirs
      ? columnMessages.otherCurrencyAt(row.number, theirs, currency)
      : cellMessages.otherCurrency(currency);
    return { row: row.number, column: headings.cells[place]?.trim() || undefined, value, cause };
  }

  noteTotal(row: SheetRow): void {
    this.#total ??= row;
  }

  /** A line under the last price, or "Total en CUP", speaks of them all, unless their heading says otherwise. */
  footnote(): Remark | undefined {
    const { row, columns } = this.#header;
    if (this.#place < 0 || currencyIn(row.cells[this.#place] ?? "") || columns.includes("currency"))
      return undefined;
    const label = this.#total?.cells.filter((cell) => /\p{L}/u.test(cell)).join(" ") ?? "";
    if (this.#total && !this.#hasLines) this.#readLine(this.#total, label);
    return this.#isFootnote ? this.#foreignLine : undefined;
  }

  #readLine({ number, cells }: SheetRow, price: string): void {
    const texts = price ? [price] : cells.filter((cell) => cell.trim() !== "");
    const [value = ""] = texts;
    const named = texts.every((text) => text === value) ? currenciesOfLine(value) : [];
    if (named.length === 0) return;
    const { currency } = this.#header;
    const theirs = named.find((code) => code !== currency);
    this.#foreignLine = theirs
      ? { row: number, value, cause: columnMessages.otherCurrencyAt(number, theirs, currency) }
      : undefined;
    this.#isFootnote ||= !this.#hasLines;
    this.#hasLines = true;
  }

  /** Right after the price, or in the column of currencies, or right before the price if it follows no other figure. */
  #placeOfCurrency({ cells }: SheetRow): number | undefined {
    const { columns } = this.#header;
    const cell = (place: number): string => cells[place]?.trim() ?? "";
    const isBeside = (place: number): boolean => !columns[place] && currencyAlone(cell(place)) !== undefined;
    const [after, own, before] = [this.#place + 1, columns.indexOf("currency"), this.#place - 1];
    if (isBeside(after)) return after;
    if (/[\p{L}€£]/u.test(cell(own))) return own;
    return isBeside(before) && !isAmount(cell(before - 1)) ? before : undefined;
  }
}
