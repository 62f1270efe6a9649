import type { Context } from "hono";
import { showOrderPicture, showTransferPicture } from "#contract/admin/orders.ts";
import { showLinkedPicture } from "#contract/orders.ts";
import type { Api } from "#server/platform/http/api.ts";
import { Refusal } from "#server/platform/http/refusal.ts";
import type { Services } from "#server/platform/services/services.ts";
import { pictureRefusals } from "../records/picture-messages.ts";
import { readPicture } from "../records/pictures.ts";
import { PICTURE_KINDS } from "../records/tables.ts";
import { hasOwnerLeft, orderByLink } from "../views/access.ts";

function sendPrivately(c: Context, picture: Uint8Array): Response {
  const headers = { "Content-Type": "image/webp", "Cache-Control": "private, no-store" };
  return c.body(new Uint8Array(picture), 200, headers);
}

export function orderPictureRoutes(api: Api, { db }: Services): void {
  api.openapi(showLinkedPicture, async (c) => {
    const { token, picture_id } = c.req.valid("param");
    const order = await orderByLink(db, token, c.var.visitor);
    if (order.eraseWhenClosed || (await hasOwnerLeft(c, db, order)))
      throw new Refusal(404, pictureRefusals.gone);
    // A link is passed on to the family, and a receipt shows a bank account.
    return sendPrivately(c, await readPicture(db, order.id, picture_id, ["door", "claim"]));
  });
}

export function orderPictureAdminRoutes(api: Api, { db }: Services): void {
  for (const [route, kinds] of [
    [showOrderPicture, PICTURE_KINDS],
    [showTransferPicture, ["transfer"]],
  ] as const) {
    api.openapi(route, async (c) => {
      const { id, picture_id } = c.req.valid("param");
      return sendPrivately(c, await readPicture(db, id, picture_id, kinds));
    });
  }
}
