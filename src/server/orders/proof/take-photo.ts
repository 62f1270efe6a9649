import { and, eq } from "drizzle-orm";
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
import { isOrWasCourier } from "../road/assignments.ts";
import { deliveryReports } from "../road/tables.ts";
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
  if (!order || (user.role === "courier" && !(await isOrWasCourier(tx, order, user.id))))
    throw new Refusal(404, proofMessages.notOwn);
  return order;
}

/** When the store heard of the delivery that the photo is of. Nothing, if it has been taken back since. */
async function heardAt(tx: Db, author: TeamAuthor, { orderId, reportKey }: Sent): Promise<Date | undefined> {
  const history = (await readHistory(tx, [orderId]))(orderId);
  if (!reportKey) return deliveredAt(history);
  const [report] = await tx
    .select()
    .from(deliveryReports)
    .where(
      and(
        eq(deliveryReports.orderId, orderId),
        eq(deliveryReports.userId, author.user.id),
        eq(deliveryReports.sentKey, reportKey),
      ),
    );
  if (!report) throw new Refusal(409, proofMessages.reportFirst);
  const isTakenBack = history.some(
    ({ createdAt }, position) => history[position - 1]?.state === "delivered" && createdAt > report.createdAt,
  );
  return isTakenBack ? undefined : report.createdAt;
}

/** The locked order, with when its buyer was told of the delivery, or why it takes no photo. */
async function findDelivery(
  tx: Db,
  author: TeamAuthor,
  sent: Sent,
): Promise<{ order: OrderRow; toldAt: Date } | { obstacle: Localized }> {
  const order = await lockDelivery(tx, author, sent.orderId);
  const toldAt = await heardAt(tx, author, sent);
  const obstacle = proofObstacle(order);
  return obstacle || !toldAt ? { obstacle: obstacle ?? proofMessages.takenBack } : { order, toldAt };
}

async function keep(
  tx: Db,
  services: Services,
  author: TeamAuthor,
  sent: Sent,
  photo: Uint8Array,
): Promise<Localized | undefined> {
  const found = await findDelivery(tx, author, sent);
  if ("obstacle" in found) return found.obstacle;
  const { order, toldAt } = found;
  const known = await knownDoorPhotos(tx, order.id);
  const digest = hashOf(photo);
  const same = known.find(({ hash }) => hash === digest);
  if (same?.isKept) return undefined;
  // A phone's queue repeats by itself. Staff who choose a removed photo again mean it.
  if (same && (sent.reportKey || author.user.role === "courier")) return proofMessages.removed;
  if (known.some(({ isKept }) => isKept)) return pictureRefusals.tooMany.door;

  if (same) await deletePictures(tx, eq(orderPictures.id, same.id));
  await addPicture(tx, order, { kind: "door" }, photo, author.at);
  await logOrderChange(tx, author, order, orderChanges.photoAdded);
  if (known.length === 0 && author.at.getTime() - toldAt.getTime() > LATE)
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
  const found = await findDelivery(services.db, author, sent);
  if ("obstacle" in found) return found.obstacle;
  const photo = await redrawPicture(sent.file, "door");
  return services.db.transaction((tx) => keep(tx, services, author, sent, photo));
}
