import { bigint, customType, integer, timestamp } from "drizzle-orm/pg-core";
import type { Quantity } from "#domain/catalog/quantity.ts";
import { fromThousandths, toThousandths } from "#domain/catalog/quantity.ts";

/** Column kinds that tables share. Their types are Drizzle's builders, too long to spell out. */

export const idColumn = () => integer().primaryKey().generatedByDefaultAsIdentity();

/** Minor units. */
export const moneyColumn = () => bigint({ mode: "number" });

export const instantColumn = () => timestamp({ withTimezone: true });

export const bytesColumn = customType<{ data: Uint8Array }>({ dataType: () => "bytea" });

/** An exact decimal in the database, and thousandths in code. Raw SQL sees the decimal. */
export const quantityColumn = customType<{ data: Quantity; driverData: string | number }>({
  dataType: () => "numeric",
  toDriver: (quantity) => String(fromThousandths(quantity)),
  fromDriver: (decimal) => toThousandths(Number(decimal)),
});
