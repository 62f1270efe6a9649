import type { SQL } from "drizzle-orm";
import type { Db } from "#server/platform/database/database.ts";
import type { Services } from "#server/platform/services/services.ts";
import type { SettingsRow } from "#server/terms/settings/tables.ts";
import type { OrderRow } from "./tables.ts";

/** A feature above the orders that acts, in the same transaction, on what happens to one. */
export interface OrderWatcher {
  /** A shopper has placed it. Staff know of the orders that they enter. */
  checkedOut?(tx: Db, order: OrderRow, settings: SettingsRow): Promise<void>;
  closed?(tx: Db, services: Services, order: OrderRow): Promise<void>;
  /** Its buyer or the merchant has asked for the order's people to be erased. */
  erasing?(tx: Db, services: Services, order: OrderRow): Promise<void>;
  /** A condition on `orders`: a question is open, so the order's pictures outlast their time. */
  keepsPictures?: SQL;
}

declare module "#server/platform/services/services.ts" {
  interface Services {
    /** Every feature that acts on what happens to an order. */
    orderWatchers: OrderWatcher[];
  }
}
