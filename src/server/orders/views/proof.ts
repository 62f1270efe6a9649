import type { Proof } from "#contract/orders.ts";
import type { Db } from "#server/platform/database/database.ts";
import { listPictures } from "../records/pictures.ts";
import type { HistoryRow, OrderRow } from "../records/tables.ts";
import { readHistory } from "./parts.ts";
import { buyerPictureUrl } from "./private-pictures.ts";

/** When it happened at the door, which may be long before the store heard of it. */
export function deliveredAt(history: HistoryRow[]): Date | undefined {
  const last = history.at(-1);
  return last?.state === "delivered" ? last.createdAt : undefined;
}

/** Nothing for a delivery with neither a name nor a photo, whose time is in its history. */
export async function proofForBuyer(db: Db, order: OrderRow): Promise<Proof | undefined> {
  if (order.state !== "delivered" || order.eraseWhenClosed) return undefined;
  const [photo] = await listPictures(db, [order.id], "door");
  const at = (photo || order.receivedBy) && deliveredAt((await readHistory(db, [order.id]))(order.id));
  if (!at) return undefined;
  return {
    at: at.toISOString(),
    received_by: order.receivedBy,
    photo_url: photo ? buyerPictureUrl(order, photo) : null,
  };
}
