import type { Db } from "../platform/database/database.ts";
import type { Services } from "../services.ts";
import { loadStoreTerms } from "../settings/terms.ts";
import { ensureCategories } from "./categories.ts";
import { type Reading, type Remark, UnreadableFile } from "./draft.ts";
import { matchProducts } from "./match.ts";
import { type DownloadPolicy, PUBLIC_INTERNET } from "./pictures/download.ts";
import { fetchPictures, pendingPictures } from "./pictures/fetch-pictures.ts";
import { type PlannedProduct, planProducts } from "./plan.ts";
import { readProducts } from "./read-products.ts";
import type { DecimalMark, NumberStyle } from "./reading/numbers.ts";
import type { ImportReport } from "./report.ts";
import { loadKnownProducts, loadLockedProducts, writeProducts } from "./write.ts";

export interface ImportOptions {
  /** Without it, an import makes no network request. */
  fetchImages?: boolean;
  /** Without it, one refused row leaves the store as it was. */
  skipBadRows?: boolean;
  /** Settles numbers such as 1.250. */
  decimalMark?: DecimalMark;
}

interface Outcome {
  planned: PlannedProduct[];
  applied: boolean;
  refusals: Remark[];
  warnings: Remark[];
}

/** Creates and changes products from a file. A file that is refused gives a report too. */
export async function importProducts(
  services: Services,
  file: Uint8Array,
  options: ImportOptions = {},
  downloads: DownloadPolicy = PUBLIC_INTERNET,
): Promise<ImportReport> {
  const { mainCurrency } = await loadStoreTerms(services.db);
  const reading = read(file, { currency: mainCurrency, decimalMark: options.decimalMark });
  const { planned, applied, refusals, warnings } = await services.db.transaction((tx) =>
    apply(tx, services, reading, options),
  );

  const pending = pendingPictures(planned);
  const failures = options.fetchImages ? await fetchPictures(services, pending, downloads) : [];
  const fetched = options.fetchImages ? pending.size - failures.length : 0;
  const count = (wanted: PlannedProduct["outcome"]): number =>
    planned.filter(({ outcome }) => outcome === wanted).length;
  return {
    applied,
    currency: mainCurrency.code,
    created: count("created"),
    changed: count("changed"),
    unchanged: count("unchanged"),
    skipped: inRowOrder(reading.skipped),
    refusals: inRowOrder(refusals),
    warnings: inRowOrder([...reading.warnings, ...warnings, ...failures]),
    pictures: { fetched, notFetched: pending.size - fetched },
  };
}

function read(file: Uint8Array, style: NumberStyle): Reading {
  try {
    return readProducts(file, style);
  } catch (error) {
    if (!(error instanceof UnreadableFile)) throw error;
    return { drafts: [], headings: {}, skipped: [], warnings: [], refusals: [error.remark] };
  }
}

async function apply(tx: Db, services: Services, reading: Reading, options: ImportOptions): Promise<Outcome> {
  const known = await loadKnownProducts(tx);
  const matching = matchProducts(reading, known);
  const refusals = [...reading.refusals, ...matching.refusals];
  if (refusals.length > 0 && (!options.skipBadRows || matching.rows.length === 0)) {
    return { planned: [], applied: false, refusals, warnings: [] };
  }

  const locked = await loadLockedProducts(
    tx,
    matching.rows.flatMap(({ id }) => id ?? []),
  );
  const rows = matching.rows
    .map(({ draft, id }) => ({ draft, id, before: locked.get(id) }))
    // A product that was deleted a moment ago stays deleted.
    .filter(({ id, before }) => id === undefined || before);
  const categories = await ensureCategories(
    tx,
    rows.map(({ draft }) => draft.category),
  );
  const { planned, warnings } = planProducts(rows, { known, categories, media: services.media });
  await writeProducts(tx, planned, services.now());
  return { planned, applied: true, refusals, warnings };
}

function inRowOrder(remarks: Remark[]): Remark[] {
  return remarks.toSorted((a, b) => (a.row ?? 0) - (b.row ?? 0));
}
