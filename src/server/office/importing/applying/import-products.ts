import { randomUUID } from "node:crypto";
import { lockCatalogNames } from "#server/catalog/products/write.ts";
import type { UserRow } from "#server/people/accounts/tables.ts";
import { type Change, logChange } from "#server/people/change-log/record.ts";
import type { Db } from "#server/platform/database/database.ts";
import { OperatorError } from "#server/platform/operator-error.ts";
import type { Services } from "#server/platform/services/services.ts";
import { holdMainCurrency } from "#server/terms/currencies/board.ts";
import { rememberChoices } from "../columns/remembered.ts";
import { excerpt } from "../common/excerpt.ts";
import { type DownloadPolicy, PUBLIC_INTERNET } from "../pictures/download.ts";
import { fetchAllPictures } from "../pictures/fetch-pictures.ts";
import {
  type Comparison,
  compareWithStore,
  type FileOptions,
  inRowOrder,
  type ReadFile,
  readFile,
} from "../preview/compare.ts";
import { canImport, type ImportReport } from "../preview/report.ts";
import { rememberImported } from "../stock/known-cells.ts";
import { clearStaged, type Staged, stageRows } from "./stage.ts";
import { isStalePlan, writeStaged } from "./write.ts";

export interface ImportOptions extends FileOptions {
  /** Without it, an import makes no network request. */
  fetchImages?: boolean;
  /** Without it, one refused row leaves the store as it was. */
  skipBadRows?: boolean;
  /** Whether to remember the columns chosen for this import. By default, if there is a `map`. */
  hasOwnChoices?: boolean;
  /** The file's name and the user are for the change log. */
  fileName?: string;
  user?: UserRow | null;
}

type Outcome = Pick<Comparison, "report" | "pending">;
type Plan = Outcome & Pick<Comparison, "cells"> & { staged?: Staged };

/** Lets a caller keep its own record in step with the import. */
interface Bookkeeping {
  /** Otherwise the file is only compared. */
  accepts(file: ReadFile): boolean;
  beforeWriting(outcome: Outcome): Promise<void>;
  /** In the transaction, before any product is written. */
  whileWriting(tx: Db, outcome: Outcome): Promise<void>;
}

const MAX_ATTEMPTS = 5;

/** What importing the file's good rows would do. */
export async function previewImport(
  services: Services,
  file: Uint8Array,
  options: FileOptions = {},
): Promise<ImportReport> {
  const read = await readFile(services.db, file, options);
  return (await compareWithStore(services, read, options.watch)).report;
}

/** Creates and changes products from a file. A file that is refused gives a report too. */
export async function importProducts(
  services: Services,
  file: Uint8Array,
  options: ImportOptions = {},
  downloads: DownloadPolicy = PUBLIC_INTERNET,
): Promise<ImportReport> {
  const { report, pending } = await applyFile(services, () => readFile(services.db, file, options), options);
  if (!report.applied) {
    return {
      ...report,
      created: 0,
      changed: 0,
      unchanged: 0,
      changes: [],
      kept: [],
      pictures: { fetched: 0, notFetched: 0 },
    };
  }
  if (!options.fetchImages) return report;
  const failures = await fetchAllPictures(services, pending, downloads, options.watch);
  return {
    ...report,
    warnings: inRowOrder([...report.warnings, ...failures]),
    pictures: { fetched: pending.length - failures.length, notFetched: failures.length },
  };
}

/**
 * All or nothing, while the store sells: the slow work holds no lock, and one transaction ends it.
 * If the catalogue has outgrown the plan by then, the file is read and the plan made again.
 */
export async function applyFile(
  services: Services,
  read: () => Promise<ReadFile>,
  options: ImportOptions,
  books?: Bookkeeping,
): Promise<Outcome> {
  let atFirst: Pick<ReadFile, "currency" | "stockSeen" | "lastMovementId"> | undefined;

  /** Gives back none of the file's rows, whose memory the new catalogue will need. */
  async function stage(batch: string): Promise<Plan> {
    const file = { ...(await read()), ...atFirst };
    const { currency, stockSeen, lastMovementId } = file;
    atFirst = { currency, stockSeen, lastMovementId };
    const comparison = await compareWithStore(services, file, options.watch);
    const { report, pending, cells } = comparison;
    if (books?.accepts(file) === false || !canImport(report, options.skipBadRows))
      return { report, pending, cells };
    await books?.beforeWriting(comparison);
    return { report, pending, cells, staged: await stageRows(services, batch, comparison, options.watch) };
  }

  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    const batch = randomUUID();
    try {
      const plan = await stage(batch);
      const { report, pending, cells, staged } = plan;
      if (!staged) return plan;
      await services.db.transaction(async (tx) => {
        if ((await holdMainCurrency(tx)) !== report.currency)
          throw new OperatorError("The main currency changed during the import, so nothing was imported.");
        await books?.whileWriting(tx, plan);
        await lockCatalogNames(tx);
        const author = { user: options.user ?? null, at: services.now() };
        if (report.changes.length > 0) {
          await logChange(tx, author, logEntry(report, options));
          await writeStaged(services, tx, staged, author);
        }
        await rememberImported(tx, cells, author.at);
        if (report.layout && (options.hasOwnChoices ?? options.map?.length))
          await rememberChoices(tx, report.layout);
      });
      return { pending, report: { ...report, applied: true } };
    } catch (error) {
      if (!isStalePlan(error)) throw error;
    } finally {
      await clearStaged(services, batch);
    }
  }
  throw new OperatorError("Products kept changing during the import, so nothing was imported. Try again.");
}

function logEntry({ created, changed }: ImportReport, { fileName }: ImportOptions): Change {
  const name = fileName && excerpt(fileName);
  return {
    area: "products",
    summary: {
      es: name ? `Importó productos de «${name}»` : "Importó productos",
      en: name ? `Imported products from "${name}"` : "Imported products",
    },
    fields: [
      { field: { es: "Productos creados", en: "Products created" }, from: null, to: String(created) },
      { field: { es: "Productos cambiados", en: "Products changed" }, from: null, to: String(changed) },
    ],
  };
}
