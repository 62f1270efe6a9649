import { createRoute, z } from "@hono/zod-openapi";
import { errorBody, jsonReply } from "../envelopes.ts";
import { line } from "../fields.ts";
import { adminReadErrors, adminWriteErrors, forOwners, repeatableHeaders } from "./access.ts";

const path = "/api/admin/backups";

const keptBackup = z
  .object({
    name: z.string(),
    kind: z.enum(["daily", "on_request"]),
    created_at: z.iso.datetime(),
    size: z.int().openapi({ description: "In bytes." }),
  })
  .openapi("Backup");
export type KeptBackup = z.infer<typeof keptBackup>;

const backups = z.object({
  files: z.array(keptBackup).openapi({ description: "Newest first." }),
  daily_kept: z.int().openapi({ description: "The DAILY_BACKUPS setting. A demo keeps none." }),
  problem: z.string().nullable().openapi({ description: "Why the last daily backup failed, if it did." }),
});
export type Backups = z.infer<typeof backups>;

export const listBackups = createRoute({
  method: "get",
  path,
  ...forOwners,
  responses: {
    200: jsonReply("The backups in the store's folder.", z.object({ data: backups })),
    ...adminReadErrors,
  },
});

export const makeBackup = createRoute({
  method: "post",
  path,
  ...forOwners,
  description: "Backs the store up now, in place of the last backup that was asked for.",
  request: { headers: repeatableHeaders },
  responses: {
    200: jsonReply("The new backup.", z.object({ data: keptBackup })),
    ...adminWriteErrors,
    507: jsonReply("The backup could not be stored. The message says why.", errorBody),
  },
});

export const downloadBackup = createRoute({
  method: "get",
  path: `${path}/{name}`,
  ...forOwners,
  description: "It holds personal data and gateway credentials. `Range` and `If-Range` resume a download.",
  request: { params: z.object({ name: line(100) }) },
  responses: {
    200: { description: "The file." },
    206: { description: "The part that `Range` asked for." },
    416: { description: "The range starts past the end." },
    ...adminReadErrors,
  },
});
