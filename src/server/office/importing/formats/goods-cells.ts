import { type Quantity, type Unit, weightUnit } from "#domain/catalog/quantity.ts";
import { fold } from "#domain/text/text.ts";
import { meansNone, stockInWords } from "../cells/list-cells.ts";
import type { NumberStyle } from "../cells/numbers.ts";
import { readPrice } from "../cells/numbers.ts";
import { readOptions } from "../cells/options.ts";
import { readParts } from "../cells/parts.ts";
import { isBelowZero, type Measure, readOrderQuantity, readStock } from "../cells/quantities.ts";
import { readTiers } from "../cells/tiers.ts";
import { namesPackSize, unitIn } from "../cells/units.ts";
import { readTitle } from "../cells/values.ts";
import { isMark } from "../columns/goods.ts";
import { keyOf, readHeading } from "../columns/heading.ts";
import { ownColumnOf } from "../columns/own-columns.ts";
import { UNIT } from "../columns/vocabulary.ts";
import { BadValue, type GoodsDraft } from "../common/draft.ts";
import { headingFor } from "../common/layout.ts";
import { goodsMessages } from "../common/messages.ts";
import type { SheetRow } from "../rows/csv.ts";
import { listMessages } from "./messages.ts";
import type { Table } from "./table.ts";

/** What a list's row says of how its product is sold, and how much of it there is. */

export interface StockHabits {
  /** Fractions and negative counts are usual, even under the store's own heading. */
  hasLooseStock?: boolean;
  /** A program wrote the file, so the mark in 3.000 is a decimal one, and its units are those it sells by. */
  isExported?: boolean;
  /** False for a product whose count means nothing. */
  isCounted?(row: SheetRow): boolean;
}

interface Habits extends StockHabits {
  /** The columns whose empty cell erases. */
  clears: Set<string>;
  isOwnFile: boolean;
}

type ListTable = Table<string>;

const UNIT_KEYS = [...UNIT.split(","), "uom id", "uom id name"].map(keyOf);
const FRACTION = /[.,]\d*[1-9]/;
const NOTHING = /^([-–—]+|no|n\/a|ningun[oa]|none)?$/i;

/** Whether the file was made for this store, so that its units are beyond doubt. */
export function isMarked(table: ListTable): boolean {
  return table.reading.layout?.columns.some(({ takenFor }) => isMark(takenFor)) ?? false;
}

function unitReader(
  table: ListTable,
  { isExported }: Habits,
): (row: SheetRow, names: string) => Pick<GoodsDraft, "unit" | "listedWeight"> {
  if (isMarked(table) && table.heading("unit"))
    return (row) => ({
      unit: table.read(row, "unit", (cell) => {
        if (cell !== "" && !unitIn(cell)) throw new BadValue(goodsMessages.notAUnit);
        return unitIn(cell);
      }),
    });
  const headingOf = (column: string): string => table.heading(column) ?? "";
  const column = table
    .repeatsOf("unit", "trait")
    .find((name) => name === "unit" || UNIT_KEYS.includes(readHeading(headingOf(name), "").key));
  if (!column) return () => ({});
  const unitOf = (row: SheetRow): Unit | undefined => unitIn(table.cell(row, column) ?? "");
  const hasFraction = (row: SheetRow): boolean => FRACTION.test(table.cell(row, "stock") ?? "");
  const isChosen = ["choice", "memory"].includes(headingFor(table.reading.layout, "unit")?.origin ?? "");
  // "Cantidad" beside "Unidad" may be a pack's size.
  const isPlain = ownColumnOf(fold(headingOf(column))) && !/^(cant|quantity|qty)/i.test(headingOf("stock"));
  const weighs =
    isExported || isPlain || table.rows.some((row) => hasFraction(row) && weightUnit(unitOf(row) ?? "each"));

  return (row, names) => {
    const unit = unitOf(row);
    const weight = unit && weightUnit(unit);
    if (column === "unit" && !isChosen && !unit && table.cell(row, column))
      table.reading.warnings.push(table.remark(row, column, goodsMessages.unitNotRead));
    const isPack = weight && !isChosen && namesPackSize(names) && !hasFraction(row);
    if (column === "unit" && !isPack) return { unit };
    return weight ? { listedWeight: { unit: weight, isSure: Boolean(weighs) && !isPack, isPack } } : {};
  };
}

function readCount(
  table: ListTable,
  row: SheetRow,
  habits: Habits,
  isWeighed: boolean,
): Measure | null | undefined {
  if (table.heading("stock") !== undefined && habits.isCounted?.(row) === false) return null;
  return table.read(row, "stock", (cell, style) => {
    if (cell === "") return habits.clears.has("stock") ? null : undefined;
    const said = stockInWords(cell);
    if (said !== undefined) return said === null ? null : { quantity: said };
    if (!habits.hasLooseStock) return readStock(cell, style, { isWeighed });
    if (isBelowZero(cell)) table.reading.warnings.push(table.remark(row, "stock", listMessages.belowZero));
    if (isBelowZero(cell) || meansNone(cell)) return { quantity: 0 };
    const mark = habits.isExported && /^\d+\.\d+$/.test(cell) ? "." : undefined;
    return readStock(
      cell,
      { ...style, decimalMark: style.decimalMark ?? mark },
      { isWeighed, isLoose: true },
    );
  });
}

/** `names` has the row's name, size and traits. */
export function goodsReader(table: ListTable, habits: Habits): (row: SheetRow, names: string) => GoodsDraft {
  const readUnit = unitReader(table, habits);
  const isStrictCost = habits.isOwnFile && ["cost", "costo"].includes(fold(table.heading("cost") ?? ""));
  const unitOrigin = headingFor(table.reading.layout, "unit")?.origin;

  return (row, names) => {
    const { unit, listedWeight } = readUnit(row, names);
    const measuredIn: Unit[] = [];
    const noted = (measure: Measure): Quantity => {
      if (measure.unit) measuredIn.push(measure.unit);
      return measure.quantity;
    };
    const read = <Value, None>(
      column: string,
      none: None,
      parse: (cell: string, style: NumberStyle) => Value,
    ): Value | None | undefined =>
      table.read(row, column, (cell, style) => {
        if (cell === "") return habits.clears.has(column) ? none : undefined;
        return column !== "family" && NOTHING.test(cell) ? none : parse(cell, style);
      });
    const quantity = (cell: string, style: NumberStyle): Quantity => noted(readOrderQuantity(cell, style));
    const count = readCount(table, row, habits, (unit ?? listedWeight?.unit ?? "each") !== "each");
    return {
      unit,
      listedWeight,
      stock: count && noted(count),
      hasLooseStock: habits.hasLooseStock && !(unit && unitOrigin === "heading"),
      step: read("step", null, quantity),
      parts: read("parts", [], readParts),
      tiers: read("tiers", [], (cell, style) =>
        readTiers(
          cell,
          (text) => quantity(text, style),
          (text) => table.readAmount(row, text, style),
        ),
      ),
      maxPerOrder: read("max_per_order", null, quantity),
      family: read("family", null, readTitle),
      options: read("options", [], readOptions),
      cost: isStrictCost
        ? read("cost", null, (cell, style) => readPrice(cell, style).amount)
        : table.readCost(row),
      measuredIn: measuredIn.length > 0 ? measuredIn : undefined,
    };
  };
}
