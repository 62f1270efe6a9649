import type { Localized } from "#domain/text/language.ts";
import type { TeamAuthor } from "#server/people/change-log/record.ts";
import type { Db } from "#server/platform/database/database.ts";
import { Refusal } from "#server/platform/http/refusal.ts";
import { logOrderChange, orderChanges } from "../records/log.ts";
import { withdrawDoorPhoto } from "../records/pictures.ts";
import type { OrderRow } from "../records/tables.ts";
import { updateOrder } from "../records/write.ts";
import { proofMessages } from "./messages.ts";

/** What staff put right in a locked order's proof. The log keeps no name, since nothing would erase it. */

/** Why the order takes no proof, if it takes none. */
export function proofObstacle(order: OrderRow): Localized | undefined {
  if (order.eraseWhenClosed) return proofMessages.erased;
  return order.state === "delivered" ? undefined : proofMessages.notDelivered;
}

export async function correctReceiver(
  tx: Db,
  author: TeamAuthor,
  order: OrderRow,
  receivedBy: string | null,
): Promise<void> {
  if (order.receivedBy === receivedBy) return;
  const obstacle = proofObstacle(order);
  if (obstacle) throw new Refusal(409, obstacle);
  await updateOrder(tx, order.id, { receivedBy });
  await logOrderChange(tx, author, order, orderChanges.receiver);
}

export async function removePhoto(
  tx: Db,
  author: TeamAuthor,
  order: OrderRow,
  pictureId: number,
): Promise<void> {
  if (await withdrawDoorPhoto(tx, order.id, pictureId))
    await logOrderChange(tx, author, order, orderChanges.photoRemoved);
}
