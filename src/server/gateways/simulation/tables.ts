import { jsonb, pgTable, text, unique } from "drizzle-orm/pg-core";
import { idColumn } from "#server/platform/database/columns.ts";
import type { SimulatedCharge } from "./charges.ts";

/** What the demo's simulators remember, so that any process can answer for any charge. */
export const simulatedCharges = pgTable(
  "simulated_charges",
  {
    /** Renewed at each try, so that charges sort by their latest try. */
    id: idColumn(),
    kind: text().notNull(),
    gatewayId: text().notNull(),
    charge: jsonb().$type<SimulatedCharge>().notNull(),
  },
  (table) => [unique().on(table.kind, table.gatewayId)],
);
