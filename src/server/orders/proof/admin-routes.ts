import * as calls from "#contract/admin/proof.ts";
import { adminWrite, authorOf } from "#server/people/change-log/record.ts";
import type { Api } from "#server/platform/http/api.ts";
import type { Services } from "#server/platform/services/services.ts";
import { describeForMerchant } from "../admin/views.ts";
import { lockOrder } from "../records/write.ts";
import { correctReceiver, removePhoto } from "./corrections.ts";
import { takePhoto } from "./take-photo.ts";

export function proofAdminRoutes(api: Api, services: Services): void {
  const { db } = services;

  api.openapi(calls.addPhoto, async (c) => {
    const file = new Uint8Array(await c.req.arrayBuffer());
    const sent = { orderId: c.req.valid("param").id, reportKey: c.req.valid("query").report, file };
    const obstacle = await takePhoto(services, authorOf(services, c), sent);
    return c.json({ data: { is_kept: !obstacle, message: obstacle?.[c.var.visitor.language] ?? null } }, 200);
  });

  api.openapi(calls.removePhoto, async (c) => {
    const { id, picture_id } = c.req.valid("param");
    await adminWrite(services, c, async (tx, author) =>
      removePhoto(tx, author, await lockOrder(tx, id), picture_id),
    );
    return c.json({ data: await describeForMerchant(db, id, c.var.visitor.language) }, 200);
  });

  api.openapi(calls.setReceiver, async (c) => {
    const { id } = c.req.valid("param");
    const name = c.req.valid("json").received_by ?? null;
    await adminWrite(services, c, async (tx, author) =>
      correctReceiver(tx, author, await lockOrder(tx, id), name),
    );
    return c.json({ data: await describeForMerchant(db, id, c.var.visitor.language) }, 200);
  });
}
