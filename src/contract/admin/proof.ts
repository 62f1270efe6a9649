import { z } from "@hono/zod-openapi";
import { dataReply } from "../envelopes.ts";
import { line, optional } from "../fields.ts";
import { pictureUpload } from "../order-pictures.ts";
import { forCouriers, forStaff, idParams } from "./access.ts";
import { orderReplies, pictureParams, receivedBy } from "./orders.ts";

const photoOutcome = z.object({
  is_kept: z.boolean().describe("This is the delivery's photo, since now or since an earlier try."),
  message: z.string().nullable().describe("Why it is not. Sending it again would change nothing."),
});
export type PhotoOutcome = z.infer<typeof photoOutcome>;

export const addPhoto = forCouriers.post("/api/admin/deliveries/{id}/photo", {
  description:
    "A JPEG, PNG or WebP of a delivered order, which keeps one. Send it after the report, however much later. A courier's order must be or have been theirs. A repeat changes nothing.",
  params: idParams,
  query: z.object({
    report: optional(line(100)).describe(
      "The Idempotency-Key of the `delivered` report. With it, the photo of a delivery that was taken back is not kept for a later one. Until that report arrives, the answer is 409.",
    ),
  }),
  ...pictureUpload,
  responses: { 200: dataReply("What became of it.", photoOutcome) },
  errors: [401, 403, 404, 409],
});

export const removePhoto = forStaff.delete("/api/admin/orders/{id}/pictures/{picture_id}", {
  description: "Removes the photo of a delivery for good. A repeat changes nothing.",
  params: pictureParams,
  responses: orderReplies,
});

export const setReceiver = forStaff.put("/api/admin/orders/{id}/received-by", {
  description: "Of a delivered order. Without a name, it has none.",
  params: idParams,
  body: z.object({ received_by: receivedBy }),
  responses: orderReplies,
});
