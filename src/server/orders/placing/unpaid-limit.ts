import { eq, or, sql } from "drizzle-orm";
import { MAX_UNPAID_ORDERS, MAX_UNPAID_ORDERS_PER_ADDRESS, MAX_UNPAID_UNITS } from "#domain/store/limits.ts";
import { stockMovements } from "#server/catalog/inventory/tables.ts";
import { type Db, onlyRow } from "#server/platform/database/database.ts";
import { prepared, slot } from "#server/platform/database/prepared.ts";
import { THIS_MACHINE } from "#server/platform/http/client-address.ts";
import { Refusal } from "#server/platform/http/refusal.ts";
import type { Visitor } from "#server/platform/http/visitor.ts";
import { hashToken } from "#server/platform/tokens.ts";
import { orderMessages } from "../records/messages.ts";
import type { Placer } from "../records/record.ts";
import { orders } from "../records/tables.ts";
import { type OrderedLine, refuseCornering, refuseDraining, tooManyUnits } from "./hoarding.ts";

const countUnpaid = prepared((db) =>
  db
    .select({
      own: sql`count(*) filter (where ${orders.placedBy} = ${slot("owner")})`.mapWith(Number),
      here: sql`count(*) filter (where ${orders.placedFrom} = ${slot("placedFrom")})`.mapWith(Number),
    })
    .from(orders)
    .where(or(eq(orders.placedBy, slot("owner")), eq(orders.placedFrom, slot("placedFrom")))),
);

const sumUnpaidUnits = prepared((db) =>
  db
    .select({ units: sql`coalesce(-sum(${stockMovements.change}), 0)`.mapWith(Number) })
    .from(stockMovements)
    .innerJoin(orders, eq(orders.id, stockMovements.orderId))
    .where(eq(orders.placedBy, slot("owner"))),
);

/**
 * Refuses a visitor who already holds too much stock unpaid, and otherwise says whom to count the new order for.
 * An order counts until it is paid, confirmed by the merchant, or cancelled. The caller holds the visitor's cart.
 */
export async function admitPlacer(
  tx: Db,
  { owner, address }: Pick<Visitor, "owner" | "address">,
): Promise<Placer> {
  // Behind a proxy that names nobody, this machine's address is everyone's.
  const placedFrom = address && address !== THIS_MACHINE ? hashToken(address) : null;
  const { own, here } = onlyRow(await countUnpaid(tx, { owner, placedFrom }));
  if (own >= MAX_UNPAID_ORDERS) throw new Refusal(429, orderMessages.tooManyUnpaid);
  if (here >= MAX_UNPAID_ORDERS_PER_ADDRESS) throw new Refusal(429, orderMessages.tooManyUnpaidHere);
  return { placedBy: owner, placedFrom };
}

/** Runs after the new order has reserved its stock, so that its own units count. */
export async function refuseHoarding(tx: Db, placer: Placer, lines: OrderedLine[]): Promise<void> {
  const { units } = onlyRow(await sumUnpaidUnits(tx, { owner: placer.placedBy }));
  if (units > MAX_UNPAID_UNITS) throw tooManyUnits(orderMessages.tooManyUnpaidUnits);
  await refuseCornering(tx, lines);
  await refuseDraining(tx, placer.placedFrom, lines);
}
