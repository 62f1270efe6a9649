import type { Db } from "#server/platform/database/database.ts";
import { type ListedPicture, readPicture } from "../records/pictures.ts";
import type { OrderRow } from "../records/tables.ts";

/** Where each reader finds an order's private picture. */

export function staffPictureUrl({ orderId, id }: ListedPicture): string {
  return `/api/admin/orders/${orderId}/pictures/${id}`;
}

/** It has the link's secret, so the reply goes through `hidingLink`. */
export function buyerPictureUrl({ linkToken }: OrderRow, { id }: ListedPicture): string {
  return `/api/order-links/${linkToken}/pictures/${id}`;
}

/** As data URLs, since an account's download is one file. */
export async function downloadPictures(
  db: Db,
  listed: ListedPicture[],
): Promise<{ at: Date; url: string }[]> {
  const pictures = [];
  for (const { id, orderId, kind, createdAt } of listed) {
    const content = Buffer.from(await readPicture(db, orderId, id, [kind]));
    pictures.push({ at: createdAt, url: `data:image/webp;base64,${content.toString("base64")}` });
  }
  return pictures;
}
