import { bigint, integer, timestamp } from "drizzle-orm/pg-core";

/** Column kinds that tables share. Their types are Drizzle's builders, too long to spell out. */

export const idColumn = () => integer().primaryKey().generatedByDefaultAsIdentity();

/** Minor units. */
export const moneyColumn = () => bigint({ mode: "number" });

export const instantColumn = () => timestamp({ withTimezone: true });
