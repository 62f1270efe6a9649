import { createRoute, z } from "@hono/zod-openapi";
import { MAX_PICTURE_BYTES } from "#domain/catalog/product-limits.ts";
import { errorReplies, jsonReply, writeErrors } from "../envelopes.ts";
import { forStaff } from "./access.ts";

export const pictureId: z.ZodType<string> = z
  .string()
  .regex(/^[0-9a-f]{16}$/)
  .openapi({ description: "As `POST /api/admin/pictures` gave it." });

export const uploadPicture = createRoute({
  method: "post",
  path: "/api/admin/pictures",
  ...forStaff,
  "x-max-body-bytes": MAX_PICTURE_BYTES,
  description: "Keeps a picture, upright and without metadata. The same picture always gets the same id.",
  request: { body: { content: { "image/*": { schema: { type: "string", format: "binary" } } } } },
  responses: {
    200: jsonReply("The picture.", z.object({ data: z.object({ id: pictureId, url: z.string() }) })),
    ...errorReplies(401, 403),
    ...writeErrors,
  },
});
