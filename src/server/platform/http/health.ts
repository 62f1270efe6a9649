import { sql } from "drizzle-orm";
import { CLAIMED_ADDRESS, checkHealth, type Probe } from "#contract/platform.ts";
import { type Db, onlyRow, queryRows } from "../database/database.ts";
import { hashToken } from "../tokens.ts";
import type { Api } from "./api.ts";
import { countedAddress } from "./client-address.ts";
import { httpMessages } from "./messages.ts";
import { UNAVAILABLE_HEADERS } from "./unavailable.ts";

/** By when it was started, so that even a copy restored from a backup has another. */
export async function databaseMark(db: Db): Promise<string> {
  const query = sql`select extract(epoch from pg_postmaster_start_time())::text || current_database() as mark`;
  return hashToken(onlyRow(await queryRows<{ mark: string }>(db, query)).mark);
}

/** It names none of the proxies that the header lists, whose addresses may be private. */
async function probe(db: Db, address: string, forwardedFor = ""): Promise<Probe> {
  const named = forwardedFor.split(",").map(countedAddress);
  return {
    store: await databaseMark(db),
    address,
    is_forwarded: named.includes(address),
    proxies: named.filter((entry) => entry && entry !== CLAIMED_ADDRESS).length,
  };
}

export function healthRoutes(api: Api, db: Db): void {
  api.openapi(checkHealth, async (c) => {
    try {
      await db.execute(sql`select 1`);
      if (c.req.valid("query").probe === undefined) return c.json({ status: "ok" as const }, 200);
      const seen = await probe(db, c.var.visitor.address, c.req.header("X-Forwarded-For"));
      return c.json({ status: "ok" as const, probe: seen }, 200);
    } catch {
      return c.json({ message: httpMessages.databaseDown[c.var.visitor.language] }, 503, UNAVAILABLE_HEADERS);
    }
  });
}
