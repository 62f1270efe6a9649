import { and, desc, eq, lte, sql } from "drizzle-orm";
import type { GatewayKind } from "#domain/orders/payment-kinds.ts";
import type { Db } from "#server/platform/database/database.ts";
import { simulatedCharges } from "./tables.ts";

/** How many charges, and how many tokens, each simulator remembers. */
export const MAX_REMEMBERED = 1000;

export interface SimulatedCharge {
  id: string;
  externalId: string;
  description: string;
  /** In minor units: what was asked, and then what was paid. */
  amount: number;
  currency: string;
  /** "confirmed" is paid by the buyer and not yet completed by the store. */
  state: "open" | "confirmed" | "paid" | "failed";
  /** The bank's number for the latest try. */
  operation?: string;
  triedAt?: number;
  /** Whether the store has answered a notice. */
  isAcknowledged?: boolean;
  expiresAt?: number;
  noticeUrl?: string;
  returnUrl?: string;
  cancelUrl?: string;
}

export interface SimulatedCharges {
  find(id: string): Promise<SimulatedCharge | undefined>;
  /** The most recently kept first. */
  list(): Promise<SimulatedCharge[]>;
  keep(charge: SimulatedCharge): Promise<SimulatedCharge>;
  /** Keeps a new try, unless another has been made since `seen` was read. Says whether it did. */
  keepTry(seen: SimulatedCharge, tried: SimulatedCharge): Promise<boolean>;
  /** Leaves its other fields, and its place in the list, as they are. */
  amend(id: string, changes: Partial<SimulatedCharge>): Promise<void>;
}

export function chargesOf(db: Db, kind: GatewayKind): SimulatedCharges {
  const table = simulatedCharges;
  const ofKind = eq(table.kind, kind);
  const named = (id: string) => and(ofKind, eq(table.gatewayId, id));
  return {
    // An id comes from an address, and may hold what PostgreSQL's text cannot.
    find: async (id) =>
      id.includes("\0") ? undefined : (await db.select().from(table).where(named(id)))[0]?.charge,
    list: async () =>
      (await db.select().from(table).where(ofKind).orderBy(desc(table.id))).map(({ charge }) => charge),

    async keep(charge) {
      await db
        .insert(table)
        .values({ kind, gatewayId: charge.id, charge })
        .onConflictDoUpdate({
          target: [table.kind, table.gatewayId],
          set: { charge, id: sql`default` },
        });
      const surplus = db
        .select({ id: table.id })
        .from(table)
        .where(ofKind)
        .orderBy(desc(table.id))
        .offset(MAX_REMEMBERED)
        .limit(1);
      await db.delete(table).where(and(ofKind, lte(table.id, surplus)));
      return charge;
    },

    async keepTry(seen, tried) {
      const isAsSeen = sql`${table.charge} ->> 'operation' is not distinct from ${seen.operation ?? null}`;
      const kept = await db
        .update(table)
        .set({ charge: tried, id: sql`default` })
        .where(and(named(seen.id), isAsSeen))
        .returning({ id: table.id });
      return kept.length > 0;
    },

    async amend(id, changes) {
      await db
        .update(table)
        .set({ charge: sql`${table.charge} || ${JSON.stringify(changes)}::text::jsonb` })
        .where(named(id));
    },
  };
}
