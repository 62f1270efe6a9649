import { z } from "@hono/zod-openapi";
import { dataReply, pageOf } from "../envelopes.ts";
import { optional, pageQuery } from "../fields.ts";
import { forOwners, idParams } from "./access.ts";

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

export const listRatings = forOwners.get("/api/admin/ratings", {
  query: ratingQuery,
  responses: { 200: dataReply("Newest first.", pageOf(adminRating)) },
});

export const hideRating = forOwners.patch("/api/admin/ratings/{id}", {
  description: "A hidden rating is neither shown nor counted.",
  params: idParams,
  body: visibility,
  responses: { 200: dataReply("As it now is.", visibility) },
});
