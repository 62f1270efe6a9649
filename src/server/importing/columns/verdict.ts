import { nameKey } from "#domain/text.ts";
import type { Reading, Remark } from "../draft.ts";
import { planMessages } from "../messages.ts";
import type { ImportReport } from "../report.ts";
import { keyOf } from "./heading.ts";
import { headingFor } from "./layout.ts";
import { columnMessages } from "./messages.ts";

const NAMING = ["sku", "slug", "name", "size", "category", "ignore"];

/** A file that does nothing for want of the right columns is refused, with that cause. */
export function withVerdict(report: ImportReport): ImportReport {
  const { layout, created, changed, unchanged, refusals } = report;
  if (!layout || report.needsColumns) return report;
  const refuse = (remark: Remark, others: Remark[], needsColumns: boolean): ImportReport => ({
    ...report,
    unchanged: 0,
    hasGoodRows: false,
    refusals: [remark, ...others],
    warnings: report.warnings.filter(({ cause }) => cause !== remark.cause),
    needsColumns,
  });
  const isNamed = headingFor(layout, "name") !== undefined;
  const others = refusals.filter(({ cause }) => cause !== planMessages.needsPrice);
  const lacksPrices = isNamed && !headingFor(layout, "price") && others.length < refusals.length;
  if (created + changed > 0) return { ...report, needsColumns: lacksPrices };
  if (lacksPrices && unchanged === 0)
    return refuse(layout.foreignPrice ?? { cause: columnMessages.noPrice }, others, true);

  const onlyNames = isNamed && layout.columns.every(({ takenFor }) => NAMING.includes(takenFor));
  if (onlyNames && layout.columns.some(({ isMissed }) => isMissed))
    return refuse(layout.foreignPrice ?? { cause: columnMessages.onlyIdentifiers }, others, true);
  if (unchanged + refusals.length === 0) return refuse({ cause: columnMessages.allSkipped }, [], false);
  const lacksNames =
    !isNamed && unchanged === 0 && layout.columns.some(({ takenFor }) => takenFor === "ignore");
  return { ...report, needsColumns: lacksPrices || lacksNames };
}

/**
 * Whether a description was taken as the name, though every row is a product that the store calls something else.
 * Such a file describes those products, and must not rename them.
 */
export async function onlyDescribes(
  { layout, drafts }: Reading,
  loadNamesBySku: () => Promise<Map<string, string>>,
): Promise<boolean> {
  const name = headingFor(layout, "name");
  if (name?.origin !== "guess" || !keyOf(name.heading).includes("desc") || !headingFor(layout, "sku"))
    return false;
  const names = await loadNamesBySku();
  let alike = 0;
  for (const draft of drafts) {
    const known = names.get(draft.sku?.toLowerCase() ?? "");
    if (known === undefined) return false;
    if (nameKey(known) === nameKey(draft.name.es ?? "")) alike++;
  }
  return alike * 2 < drafts.length;
}
