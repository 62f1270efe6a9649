import { nameKey } from "#domain/text/text.ts";
import { keyOf } from "../columns/heading.ts";
import { columnMessages } from "../columns/messages.ts";
import { type Reading, type Remark, UnclearColumns } from "../common/draft.ts";
import { headingFor, type Layout } from "../common/layout.ts";
import { planMessages } from "../common/messages.ts";
import { paced } from "../common/pace.ts";
import { namesOf } from "../planning/traits.ts";
import type { ImportReport } from "./report.ts";

const NAMING = ["sku", "barcode", "slug", "name", "size", "category", "subcategory", "ignore"];

/** No choice makes a price in another currency readable, so it takes another column that may be the price. */
export function choosingHelps({ foreignPrice, columns }: Layout, { cause }: Remark): boolean {
  return cause !== foreignPrice?.cause || columns.some((use) => use.mayBePrice && !use.otherCurrency);
}

/** Why a file that changes nothing may not have been understood. */
function unreadPriceOf(layout: Layout): Remark | undefined {
  if (headingFor(layout, "price")) return undefined;
  const use = layout.columns.find(({ mayBePrice }) => mayBePrice);
  return layout.foreignPrice ?? (use && { column: use.heading, cause: columnMessages.unreadPrice });
}

/** A file that does nothing for want of the right columns is refused, with that cause. */
export function withVerdict(report: ImportReport): ImportReport {
  const { layout, created, changed, unchanged, refusals } = report;
  if (!layout || report.needsColumns) return report;
  const refuse = (remark: Remark, others: Remark[]): ImportReport => ({
    ...report,
    unchanged: 0,
    hasGoodRows: false,
    refusals: [remark, ...others.filter(({ cause }) => cause !== remark.cause)],
    warnings: report.warnings.filter(({ cause }) => cause !== remark.cause),
    needsColumns: remark.cause !== columnMessages.allSkipped && choosingHelps(layout, remark),
  });
  const isNamed = headingFor(layout, "name") !== undefined;
  const others = refusals.filter(({ cause }) => cause !== planMessages.needsPrice);
  const lacksPrices = isNamed && !headingFor(layout, "price") && others.length < refusals.length;
  const description = headingFor(layout, "full_description") ?? headingFor(layout, "short_description");
  if (layout.keepsDescription && refusals.some(({ cause }) => cause === planMessages.needsName)) {
    const warning = { column: description?.heading, cause: columnMessages.describes };
    return { ...report, warnings: [warning, ...report.warnings], needsColumns: true };
  }
  if (created + changed > 0) return { ...report, needsColumns: lacksPrices };
  if (lacksPrices && unchanged === 0)
    return refuse(layout.foreignPrice ?? { cause: columnMessages.noPrice }, others);

  const onlyNames = isNamed && layout.columns.every(({ takenFor }) => NAMING.includes(takenFor));
  if (onlyNames && layout.columns.some(({ isMissed }) => isMissed))
    return refuse(layout.foreignPrice ?? { cause: columnMessages.onlyIdentifiers }, others);
  const unreadPrice = unchanged > 0 ? unreadPriceOf(layout) : undefined;
  if (unreadPrice) return refuse(unreadPrice, others);
  if (unchanged + refusals.length === 0) return refuse({ cause: columnMessages.allSkipped }, []);
  const lacksNames =
    !isNamed && unchanged === 0 && layout.columns.some(({ takenFor }) => takenFor === "ignore");
  return { ...report, needsColumns: lacksPrices || lacksNames };
}

/**
 * Whether a description was taken as the name, though the store calls half or more of the products that it knows
 * something else. Such a file describes those products, and must not rename them. If it has some of their names all
 * the same, it may as well be renaming the rest, and the merchant must say which.
 */
export async function onlyDescribes(
  { layout, drafts }: Reading,
  loadNamesBySku: () => Promise<Map<string, string>>,
): Promise<boolean> {
  const name = headingFor(layout, "name");
  if (name?.origin !== "guess" || !/desc|detall/.test(keyOf(name.heading)) || !headingFor(layout, "sku"))
    return false;
  const names = await loadNamesBySku();
  let [known, alike] = [0, 0];
  for await (const draft of paced(drafts)) {
    const { sku, name, earlier } = draft;
    const stored = names.get(sku?.toLowerCase() ?? "");
    if (stored === undefined || !name.es) continue;
    known++;
    if ([earlier?.name, ...namesOf(draft)].some((text) => text && nameKey(text) === nameKey(stored))) alike++;
  }
  if (known === 0 || alike * 2 > known) return false;
  if (alike === 0 || !layout) return true;
  // The column is shown as not read, since only what the merchant changes counts as a choice.
  const columns = layout.columns.map((use) => (use === name ? { ...use, takenFor: "ignore" as const } : use));
  const question = { column: name.heading, cause: columnMessages.nameOrDescription };
  throw new UnclearColumns(question, { ...layout, columns }, []);
}
