import { eq } from "drizzle-orm";
import { isAccepted } from "#domain/orders/order-states.ts";
import type { UserDataPart } from "#server/people/accounts/user-data.ts";
import { claimsForDownload } from "../claims/present.ts";
import { withUnsettledClaim } from "../records/claims.ts";
import { eraseCustomerNotes } from "../records/customer-notes.ts";
import { listPictures } from "../records/pictures.ts";
import { orders } from "../records/tables.ts";
import { detachOrders, disownOrders, erasePeople, joinGuestOrders } from "../records/write.ts";
import { needsNoPeople } from "../states/transitions.ts";
import { describeOrder, presentPerson } from "../views/present.ts";
import { downloadPictures } from "../views/private-pictures.ts";

export const orderData: UserDataPart = {
  name: "orders",
  async collect(db, user) {
    const described = [];
    for (const order of await db.select().from(orders).where(eq(orders.userId, user.id)).orderBy(orders.id)) {
      described.push({
        ...(await describeOrder(db, order, user.language)),
        buyer: order.buyer && presentPerson(order.buyer),
        beneficiary: order.beneficiary && {
          ...presentPerson(order.beneficiary),
          ...(order.beneficiary.isCopied && { identifier: null, email: null }),
        },
        received_by: order.receivedBy,
        delivery_photos: await downloadPictures(db, await listPictures(db, [order.id], "door")),
        transfer_pictures: await downloadPictures(db, await listPictures(db, [order.id], "transfer")),
        claims: await claimsForDownload(db, order, user.language),
      });
    }
    return described;
  },
  /** The sales stay. An order keeps its people only while the store has yet to deliver it, refund them or settle a claim. */
  async erase(tx, user) {
    const flagged = await detachOrders(tx, user);
    // Anyone can type another's phone at checkout, so only an order that the store accepted shows whose it is.
    const phones = flagged
      .filter(({ state }) => isAccepted(state))
      .flatMap(({ customerPhone }) => customerPhone ?? []);
    await eraseCustomerNotes(tx, phones);
    const done = flagged.filter(needsNoPeople).map(({ id }) => id);
    const claimed = await withUnsettledClaim(tx, done);
    await erasePeople(
      tx,
      done.filter((id) => !claimed.has(id)),
    );
  },

  adoptByEmail: joinGuestOrders,
  disown: disownOrders,
};
