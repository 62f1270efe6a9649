import { createHash } from "node:crypto";
import { and, eq, inArray, isNotNull, type SQL, sql } from "drizzle-orm";
import {
  MAX_CLAIM_PICTURES,
  MAX_TRANSFER_PICTURES,
  MAX_UNPAID_TRANSFER_PICTURES,
} from "#domain/store/limits.ts";
import { type Db, onlyRow } from "#server/platform/database/database.ts";
import { fieldRefusal, Refusal } from "#server/platform/http/refusal.ts";
import { pictureRefusals } from "./picture-messages.ts";
import { type OrderRow, orderPictures, orders, type PictureKind } from "./tables.ts";

/** An order's private pictures. Their content comes from `redrawPicture`, which runs before the transaction. */

const { id, orderId, kind, claimId, hash, content, createdAt } = orderPictures;

export type ListedPicture = Omit<typeof orderPictures.$inferSelect, "content" | "hash">;

/** What a picture is of. */
export type Subject = { kind: "transfer" | "door" } | { kind: "claim"; claimId: number };

const MOST: Record<PictureKind, number> = {
  transfer: MAX_TRANSFER_PICTURES,
  door: 1,
  claim: MAX_CLAIM_PICTURES,
};

export const hashOf = (picture: Uint8Array): string =>
  createHash("sha256").update(picture).digest("base64url");

/** Oldest first, without their content. */
export function listPictures(db: Db, orderIds: number[], ofKind: PictureKind): Promise<ListedPicture[]> {
  return db
    .select({ id, orderId, kind, claimId, createdAt })
    .from(orderPictures)
    .where(and(inArray(orderId, orderIds), eq(kind, ofKind), isNotNull(content)))
    .orderBy(id);
}

export async function readPicture(
  db: Db,
  order: number,
  picture: number,
  kinds: readonly PictureKind[],
): Promise<Uint8Array> {
  const [row] = await db
    .select({ content })
    .from(orderPictures)
    .where(and(eq(orderId, order), eq(id, picture), inArray(kind, kinds)));
  if (!row?.content) throw new Refusal(404, pictureRefusals.gone);
  return row.content;
}

/** Uploads that cross may pass the limit by as many as the database has connections. */
async function isFullOfUnpaid(tx: Db): Promise<boolean> {
  const rows = await tx
    .select({ count: sql`count(*)`.mapWith(Number) })
    .from(orderPictures)
    .innerJoin(orders, eq(orders.id, orderId))
    .where(and(inArray(orders.state, ["pending", "cancelled"]), eq(orders.paid, 0)));
  return onlyRow(rows).count >= MAX_UNPAID_TRANSFER_PICTURES;
}

/** For a locked order that is not erased. False for a picture that the subject has, or had until it was withdrawn. */
export async function addPicture(
  tx: Db,
  order: OrderRow,
  subject: Subject,
  picture: Uint8Array,
  now: Date,
): Promise<boolean> {
  const ofClaim = subject.kind === "claim" ? eq(claimId, subject.claimId) : undefined;
  const known = await tx
    .select({ hash, isKept: isNotNull(content) })
    .from(orderPictures)
    .where(and(eq(orderId, order.id), eq(kind, subject.kind), ofClaim));
  const digest = hashOf(picture);
  if (known.some((row) => row.hash === digest)) return false;
  if (known.filter(({ isKept }) => isKept).length >= MOST[subject.kind])
    throw fieldRefusal("picture", pictureRefusals.tooMany[subject.kind]);
  if (order.state === "pending" && order.paid === 0 && (await isFullOfUnpaid(tx)))
    throw fieldRefusal("picture", pictureRefusals.noRoom);
  await tx
    .insert(orderPictures)
    .values({ ...subject, orderId: order.id, hash: digest, content: picture, createdAt: now });
  return true;
}

/** The photos that a delivery has had. All but one at most are withdrawn. */
export function knownDoorPhotos(
  db: Db,
  order: number,
): Promise<{ id: number; hash: string; isKept: boolean }[]> {
  return db
    .select({ id, hash, isKept: sql<boolean>`${content} is not null` })
    .from(orderPictures)
    .where(and(eq(orderId, order), eq(kind, "door")));
}

/** False when the order has no such photo. */
export async function withdrawDoorPhoto(tx: Db, order: number, picture?: number): Promise<boolean> {
  const withdrawn = await tx
    .update(orderPictures)
    .set({ content: null })
    .where(
      and(eq(orderId, order), eq(kind, "door"), isNotNull(content), picture ? eq(id, picture) : undefined),
    )
    .returning({ id });
  return withdrawn.length > 0;
}

export async function deletePictures(db: Db, which: SQL): Promise<void> {
  await db.delete(orderPictures).where(which);
}
