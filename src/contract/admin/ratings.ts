import { createRoute, z } from "@hono/zod-openapi";
import { jsonBody, jsonReply, pageOf } from "../envelopes.ts";
import { optional, pageQuery } from "../fields.ts";
import { adminReadErrors, adminWriteErrors, forOwners, idParams } from "./access.ts";

const adminRating = z
  .object({
    id: z.int(),
    product: z.object({ id: z.int(), name: z.string() }),
    order: z.object({ id: z.int(), reference: z.string() }),
    stars: z.int(),
    comment: z.string().nullable(),
    is_hidden: z.boolean(),
    rated_at: z.iso.datetime(),
  })
  .openapi("AdminRating");
export type AdminRating = z.infer<typeof adminRating>;

const ratingQuery = pageQuery.extend({ state: optional(z.enum(["commented", "hidden"])) });
export type RatingQuery = z.infer<typeof ratingQuery>;

const visibility = z.object({ is_hidden: z.boolean() });

export const listRatings = createRoute({
  method: "get",
  path: "/api/admin/ratings",
  ...forOwners,
  request: { query: ratingQuery },
  responses: { 200: jsonReply("Newest first.", z.object({ data: pageOf(adminRating) })), ...adminReadErrors },
});

export const hideRating = createRoute({
  method: "patch",
  path: "/api/admin/ratings/{id}",
  ...forOwners,
  description: "A hidden rating is neither shown nor counted.",
  request: { params: idParams, body: jsonBody(visibility) },
  responses: { 200: jsonReply("As it now is.", z.object({ data: visibility })), ...adminWriteErrors },
});
