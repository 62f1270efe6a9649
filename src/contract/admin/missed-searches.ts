import { createRoute, z } from "@hono/zod-openapi";
import { jsonReply } from "../envelopes.ts";
import { adminReadErrors, adminWriteErrors, forOwners, idParams } from "./access.ts";

const missedSearch = z
  .object({ id: z.int(), text: z.string(), count: z.int(), last_searched_at: z.iso.datetime() })
  .openapi("MissedSearch");
export type MissedSearch = z.infer<typeof missedSearch>;

const path = "/api/admin/missed-searches";

export const listMissedSearches = createRoute({
  method: "get",
  path,
  ...forOwners,
  responses: {
    200: jsonReply(
      "The 100 commonest searches that had no real match, and still have none.",
      z.object({ data: z.array(missedSearch) }),
    ),
    ...adminReadErrors,
  },
});

export const dismissMissedSearch = createRoute({
  method: "delete",
  path: `${path}/{id}`,
  ...forOwners,
  request: { params: idParams },
  responses: {
    200: jsonReply("It is gone, until someone searches for it again.", z.object({ data: z.null() })),
    ...adminWriteErrors,
  },
});
