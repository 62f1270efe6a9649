import { discountTargets } from "#server/catalog/products/load-products.ts";
import { collageTiles } from "#server/catalog/shelf/collages.ts";
import { currentTerms } from "#server/catalog/shelf/snapshot.ts";
import { isPaymentFormUsed } from "#server/orders/charges/form-use.ts";
import { codeUsage } from "#server/orders/views/code-usage.ts";
import { productsInOpenOrders } from "#server/orders/views/open-products.ts";
import type { Config } from "#server/platform/config.ts";
import { openDatabase } from "#server/platform/database/open.ts";
import { createLog } from "#server/platform/log.ts";
import { sendsMail } from "#server/platform/mail/transport.ts";
import { createMediaStore } from "#server/platform/media/media-store.ts";
import { openOriginals } from "#server/platform/media/open-originals.ts";
import type { Services } from "#server/platform/services/services.ts";
import { CURRENCY_PARTS, ORDER_WATCHERS, USER_DATA_PARTS } from "./parts.ts";

export async function openServices(config: Config, now: () => Date = () => new Date()): Promise<Services> {
  const log = createLog(config.logLevel);
  const originals = await openOriginals(config, log);
  const { db, crashed, close } = await openDatabase(config, log);
  return {
    config,
    log,
    db,
    databaseCrashed: crashed,
    media: createMediaStore(originals, config.dataDir, (id) => collageTiles(db, id)),
    now,
    close,
    unsavedMisses: new Map(),
    userDataParts: USER_DATA_PARTS,
    currencyParts: CURRENCY_PARTS,
    orderWatchers: ORDER_WATCHERS,
    discountTargets,
    codeUsage,
    isPaymentFormUsed,
    productsInOpenOrders,
    sendsMail: async () => sendsMail(config, (await currentTerms({ db })).settings),
  };
}
