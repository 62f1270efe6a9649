import type { Db } from "#server/platform/database/database.ts";
import type { Services } from "#server/platform/services/services.ts";
import type { OrderRow } from "./tables.ts";

/** A feature above the orders that acts, in the same transaction, on what happens to one. */
export interface OrderWatcher {
  closed?(tx: Db, services: Services, order: OrderRow): Promise<void>;
  /** Its buyer or the merchant has asked for the order's people to be erased. */
  erasing?(tx: Db, order: OrderRow): Promise<void>;
}

declare module "#server/platform/services/services.ts" {
  interface Services {
    /** Every feature that acts on what happens to an order. */
    orderWatchers: OrderWatcher[];
  }
}
