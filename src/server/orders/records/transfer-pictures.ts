import { createHash } from "node:crypto";
import { and, eq, exists, inArray, lt, sql } from "drizzle-orm";
import {
  MAX_TRANSFER_PICTURES,
  MAX_UNPAID_TRANSFER_PICTURES,
  UNPAID_TRANSFER_PICTURE_DAYS,
} from "#domain/store/limits.ts";
import { DAY } from "#domain/time/durations.ts";
import { type Db, onlyRow } from "#server/platform/database/database.ts";
import { fieldRefusal, Refusal } from "#server/platform/http/refusal.ts";
import type { Services } from "#server/platform/services/services.ts";
import { pictureRefusals } from "./picture-messages.ts";
import { type OrderRow, orderHistory, orders, transferPictures } from "./tables.ts";

const { id, orderId, hash, content, createdAt } = transferPictures;

/** Oldest first, without their content. */
export function listTransferPictures(
  db: Db,
  orderIds: number[],
): Promise<{ id: number; orderId: number; hash: string; createdAt: Date }[]> {
  return db
    .select({ id, orderId, hash, createdAt })
    .from(transferPictures)
    .where(inArray(orderId, orderIds))
    .orderBy(id);
}

export async function readTransferPicture(db: Db, order: number, picture: number): Promise<Uint8Array> {
  const [row] = await db
    .select({ content })
    .from(transferPictures)
    .where(and(eq(orderId, order), eq(id, picture)));
  if (!row) throw new Refusal(404, pictureRefusals.gone);
  return row.content;
}

/** Uploads that cross may pass the limit by as many as the database has connections. */
async function isFullOfUnpaid(tx: Db): Promise<boolean> {
  const rows = await tx
    .select({ count: sql`count(*)`.mapWith(Number) })
    .from(transferPictures)
    .innerJoin(orders, eq(orders.id, orderId))
    .where(and(inArray(orders.state, ["pending", "cancelled"]), eq(orders.paid, 0)));
  return onlyRow(rows).count >= MAX_UNPAID_TRANSFER_PICTURES;
}

/** For a locked order. One that it already has is not added again. */
export async function addTransferPicture(
  tx: Db,
  order: OrderRow,
  picture: Uint8Array,
  now: Date,
): Promise<void> {
  const digest = createHash("sha256").update(picture).digest("base64url");
  const kept = await listTransferPictures(tx, [order.id]);
  if (kept.some((row) => row.hash === digest)) return;
  if (kept.length >= MAX_TRANSFER_PICTURES) throw fieldRefusal("picture", pictureRefusals.tooMany);
  if (order.state === "pending" && order.paid === 0 && (await isFullOfUnpaid(tx)))
    throw fieldRefusal("picture", pictureRefusals.noRoom);
  await tx
    .insert(transferPictures)
    .values({ orderId: order.id, hash: digest, content: picture, createdAt: now });
}

/** The days in between are for a buyer who says that they did pay. */
export async function sweepTransferPictures({ db, now }: Services): Promise<void> {
  const limit = new Date(now().getTime() - UNPAID_TRANSFER_PICTURE_DAYS * DAY);
  const isDue = and(
    eq(orders.id, orderId),
    eq(orders.paid, 0),
    eq(orderHistory.state, "cancelled"),
    lt(orderHistory.createdAt, limit),
  );
  await db
    .delete(transferPictures)
    .where(
      exists(
        db
          .select({ id: orders.id })
          .from(orders)
          .innerJoin(orderHistory, eq(orderHistory.orderId, orders.id))
          .where(isDue),
      ),
    );
}
