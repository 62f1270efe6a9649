import { setTimeout as pause } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { sql } from "drizzle-orm";
import type { Db } from "../database/database.ts";
import { isOutage } from "../outage.ts";
import type { Services } from "../services/services.ts";
import { BATCH_SIZE, type Claimed, claimOldest, claimUrgent, settle } from "./claims.ts";
import { type Outlet, openOutlet } from "./outlet.ts";
import { sendBatch } from "./send-batch.ts";
import type { Sender } from "./sender.ts";
import { mailServer } from "./transport.ts";
import { releaseHeldMail } from "./unsent-mail.ts";

type LoadSender = (db: Db) => Promise<Sender>;

interface Lane {
  claim(db: Db): Promise<Claimed[]>;
  mostConnections: number;
}

/** Waits for a database that is away: claimed mail would be delayed, or sent again if it has left. */
async function insist<Result>(work: () => Promise<Result>, stopping?: AbortSignal): Promise<Result> {
  for (;;) {
    try {
      return await work();
    } catch (error) {
      if (!isOutage(error) || stopping?.aborted) throw error;
      await pause(1000);
    }
  }
}

/** Ends at the first batch that is not full, so that a steady flow gathers into few commits. */
async function drain(
  services: Services,
  loadSender: LoadSender,
  { claim, mostConnections }: Lane,
  stopping?: AbortSignal,
): Promise<void> {
  const { db, config } = services;
  let outlet: Outlet | undefined;
  try {
    while (!stopping?.aborted) {
      const batch = await claim(db);
      if (batch.length === 0) break;
      const sender = await insist(() => loadSender(db), stopping);
      const server = mailServer(config, sender);
      if (!outlet || !isDeepStrictEqual(outlet.server, server)) {
        outlet?.close();
        outlet = openOutlet(services, server, mostConnections);
      }
      const outcomes = await sendBatch(services, sender, outlet, batch, stopping);
      await insist(() => settle(db, batch, outcomes), stopping);
      if (batch.length < BATCH_SIZE && outcomes.size === batch.length) break;
    }
  } finally {
    outlet?.close();
  }
  // The embedded engine has no autovacuum, and this table is read every second.
  if (outlet) await db.execute(sql`vacuum (truncate false) mail_queue`);
}

/** Sends all that is due, urgent or not. */
export async function sendDueMail(
  services: Services,
  loadSender: LoadSender,
  stopping?: AbortSignal,
): Promise<void> {
  const { db, config } = services;
  if (mailServer(config, await loadSender(db))) await releaseHeldMail(db);
  await drain(services, loadSender, { claim: claimOldest, mostConnections: Infinity }, stopping);
}

/** Runs beside `sendDueMail`, on a connection of its own, so that no backlog or slow batch is in its way. */
export function sendUrgentMail(
  services: Services,
  loadSender: LoadSender,
  stopping?: AbortSignal,
): Promise<void> {
  return drain(services, loadSender, { claim: claimUrgent, mostConnections: 1 }, stopping);
}
