import { z } from "@hono/zod-openapi";
import { MAX_PICTURE_BYTES } from "#domain/catalog/product-limits.ts";
import { dataReply } from "../envelopes.ts";
import { forStaff } from "./access.ts";

export const pictureId: z.ZodType<string> = z
  .string()
  .regex(/^[0-9a-f]{16}$/)
  .describe("As `POST /api/admin/pictures` gave it.");

export const uploadPicture = forStaff.post("/api/admin/pictures", {
  description: "Keeps a picture, upright and without metadata. The same picture always gets the same id.",
  "x-max-body-bytes": MAX_PICTURE_BYTES,
  upload: { "image/*": { schema: { type: "string", format: "binary" } } },
  responses: { 200: dataReply("The picture.", z.object({ id: pictureId, url: z.string() })) },
  errors: [401, 403],
});
