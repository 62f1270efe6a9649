import { eq } from "drizzle-orm";
import type { Localized } from "#domain/text/language.ts";
import { MINUTE } from "#domain/time/durations.ts";
import type { TeamAuthor } from "#server/people/change-log/record.ts";
import type { Db } from "#server/platform/database/database.ts";
import { Refusal } from "#server/platform/http/refusal.ts";
import type { Services } from "#server/platform/services/services.ts";
import { tellBuyer } from "../mail/tell.ts";
import { logOrderChange, orderChanges } from "../records/log.ts";
import { pictureRefusals } from "../records/picture-messages.ts";
import { addPicture, deletePictures, hashOf, knownDoorPhotos } from "../records/pictures.ts";
import { redrawPicture } from "../records/redraw-picture.ts";
import { type OrderRow, orderPictures, orders } from "../records/tables.ts";
import { readHistory } from "../views/parts.ts";
import { deliveredAt } from "../views/proof.ts";
import { proofObstacle } from "./corrections.ts";
import { proofMessages } from "./messages.ts";

/** After this, the buyer may have followed the "delivered" mail and found no photo. */
const LATE = 10 * MINUTE;

interface Sent {
  orderId: number;
  reportKey: string | undefined;
  file: Uint8Array;
}

/** To a courier, someone else's order is one that does not exist. */
async function lockDelivery(tx: Db, { user }: TeamAuthor, id: number): Promise<OrderRow> {
  const [order] = await tx.select().from(orders).where(eq(orders.id, id)).for("no key update");
  if (!order || (user.role === "courier" && order.courierId !== user.id))
    throw new Refusal(404, proofMessages.notOwn);
  return order;
}

async function keep(
  tx: Db,
  services: Services,
  author: TeamAuthor,
  { orderId, reportKey }: Sent,
  photo: Uint8Array,
): Promise<Localized | undefined> {
  const order = await lockDelivery(tx, author, orderId);
  const obstacle = proofObstacle(order);
  if (obstacle) return obstacle;
  const known = await knownDoorPhotos(tx, orderId);
  const digest = hashOf(photo);
  const same = known.find(({ hash }) => hash === digest);
  if (same?.isKept) return undefined;
  // A phone's queue repeats by itself. Staff who choose a removed photo again mean it.
  if (same && (reportKey || author.user.role === "courier")) return proofMessages.removed;
  if (known.some(({ isKept }) => isKept)) return pictureRefusals.tooMany.door;

  const toldAt = deliveredAt((await readHistory(tx, [orderId]))(orderId));
  if (same) await deletePictures(tx, eq(orderPictures.id, same.id));
  await addPicture(tx, order, { kind: "door" }, photo, author.at);
  await logOrderChange(tx, author, order, orderChanges.photoAdded);
  if (known.length === 0 && author.at.getTime() - Number(toldAt) > LATE)
    await tellBuyer(tx, services, order, "photo_added");
  return undefined;
}

/** Gives the reason when the photo is not kept. That is no refusal, since a phone would only send it again. */
export async function takePhoto(
  services: Services,
  author: TeamAuthor,
  sent: Sent,
): Promise<Localized | undefined> {
  // Asked first too, so that no picture is decoded for an order that takes none.
  const obstacle = proofObstacle(await lockDelivery(services.db, author, sent.orderId));
  if (obstacle) return obstacle;
  const photo = await redrawPicture(sent.file, "door");
  return services.db.transaction((tx) => keep(tx, services, author, sent, photo));
}
