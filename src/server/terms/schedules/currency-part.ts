import { sql } from "drizzle-orm";
import { type CurrencyPart, inCurrency } from "../currencies/parts.ts";
import { deliverySchedules } from "./tables.ts";

const { minimumOrder, freeFrom } = deliverySchedules;

export const scheduleThresholds: CurrencyPart = {
  priced: sql`select from ${deliverySchedules} where ${minimumOrder} > 0 or ${freeFrom} > 0`,
  async convert(tx, next) {
    await tx
      .update(deliverySchedules)
      .set({ minimumOrder: inCurrency(next, minimumOrder), freeFrom: inCurrency(next, freeFrom) });
  },
};
