import { isOpenClaim } from "#domain/orders/claims.ts";
import type { Db } from "#server/platform/database/database.ts";
import { Refusal } from "#server/platform/http/refusal.ts";
import type { Services } from "#server/platform/services/services.ts";
import { readClaims } from "../records/claims.ts";
import { addPicture } from "../records/pictures.ts";
import { redrawPicture } from "../records/redraw-picture.ts";
import type { OrderRow } from "../records/tables.ts";
import { lockOrder } from "../records/write.ts";
import { claimMessages } from "./messages.ts";

async function lockForPhoto(tx: Db, orderId: number, claimId: number): Promise<OrderRow> {
  const order = await lockOrder(tx, orderId);
  const claim = (await readClaims(tx, orderId)).find(({ id }) => id === claimId);
  if (!claim || order.eraseWhenClosed) throw new Refusal(404, claimMessages.notFound);
  if (!isOpenClaim(claim)) throw new Refusal(409, claimMessages.answered);
  return order;
}

export async function addClaimPhoto(
  { db, now }: Services,
  orderId: number,
  claimId: number,
  file: Uint8Array,
): Promise<void> {
  // Asked first too, so that no picture is decoded for a claim that takes none.
  await lockForPhoto(db, orderId, claimId);
  const picture = await redrawPicture(file, "claim");
  await db.transaction(async (tx) =>
    addPicture(tx, await lockForPhoto(tx, orderId, claimId), { kind: "claim", claimId }, picture, now()),
  );
}
