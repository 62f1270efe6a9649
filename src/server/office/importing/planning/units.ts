import { floorToStep, fromThousandths, ONE, type Unit } from "#domain/catalog/quantity.ts";
import { isCombo } from "#domain/catalog/sold-as.ts";
import type { Localized } from "#domain/text/language.ts";
import type { ProductDraft, Reading, Remark } from "../common/draft.ts";
import { goodsMessages } from "../common/messages.ts";
import { paced } from "../common/pace.ts";
import type { Matching } from "./match.ts";

type Row = Matching["rows"][number];

/** A unit that a list only mentions holds for a new product, and never changes how the store sells one. */
function unitAfter({ draft: { unit, listedWeight }, before }: Row): Unit {
  return unit ?? before?.unit ?? (listedWeight?.isSure ? listedWeight.unit : "each");
}

/** The row's figures are in a unit that its product is not sold by. */
function otherUnit({ listedWeight, measuredIn = [] }: ProductDraft, unit: Unit): Unit | undefined {
  const listed = listedWeight && unit !== "each" ? [listedWeight.unit] : [];
  return [...measuredIn, ...listed].find((other) => other !== unit);
}

/** Settles the unit of each row's product, and what a list's count comes to in that unit. */
export async function settleUnits(matching: Matching, { headings }: Reading): Promise<Matching> {
  const settled: Matching = { rows: [], refusals: [...matching.refusals], warnings: [...matching.warnings] };
  const unweighed: Remark[] = [];
  for await (const row of paced(matching.rows)) {
    const { draft, before } = row;
    const name = draft.name.es ?? before?.name.es ?? "";
    const remark = (cause: Localized, column?: string): Remark => ({
      row: draft.row,
      column,
      value: name,
      cause,
    });
    const unit = unitAfter(row);
    const other = otherUnit(draft, unit);
    if (other) {
      settled.refusals.push(remark(goodsMessages.otherUnit(name, unit, other)));
      continue;
    }
    if (before && unit !== before.unit) settled.warnings.push(remark(goodsMessages.unitChanges(unit)));
    if (unit === "each" && draft.listedWeight && !draft.listedWeight.isPack)
      unweighed.push(remark(goodsMessages.notWeighed(1)));

    let { stock } = draft;
    if (draft.hasLooseStock && typeof stock === "number") {
      if (before && isCombo(before) && !draft.parts) {
        stock = undefined;
        settled.warnings.push(remark(goodsMessages.comboNotCounted, headings.stock));
      } else if (unit === "each" && stock % ONE !== 0) {
        stock = floorToStep(stock, ONE);
        settled.warnings.push(remark(goodsMessages.stockCut(fromThousandths(stock)), headings.stock));
      }
    }
    const isSettled = stock === draft.stock && unit === (draft.unit ?? before?.unit ?? "each");
    settled.rows.push(isSettled ? row : { before, draft: { ...draft, unit, stock } });
  }
  const [first] = unweighed;
  if (first) settled.warnings.push({ ...first, cause: goodsMessages.notWeighed(unweighed.length) });
  return settled;
}
