import { z } from "@hono/zod-openapi";
import { dataReply } from "../envelopes.ts";
import { forOwners, idParams } from "./access.ts";

const missedSearch = z
  .object({ id: z.int(), text: z.string(), count: z.int(), last_searched_at: z.iso.datetime() })
  .openapi("MissedSearch");
export type MissedSearch = z.infer<typeof missedSearch>;

const path = "/api/admin/missed-searches";

export const listMissedSearches = forOwners.get(path, {
  responses: {
    200: dataReply(
      "The 100 commonest searches that had no real match, and still have none.",
      z.array(missedSearch),
    ),
  },
});

export const dismissMissedSearch = forOwners.delete(`${path}/{id}`, {
  params: idParams,
  responses: { 200: dataReply("It is gone, until someone searches for it again.", z.null()) },
});
