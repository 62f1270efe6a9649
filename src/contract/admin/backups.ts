import { z } from "@hono/zod-openapi";
import { dataReply, errorBody, jsonReply } from "../envelopes.ts";
import { line } from "../fields.ts";
import { forOwners, repeatableHeaders } from "./access.ts";

const path = "/api/admin/backups";

const keptBackup = z
  .object({
    name: z.string(),
    kind: z.enum(["daily", "on_request"]),
    created_at: z.iso.datetime(),
    size: z.int().describe("In bytes."),
  })
  .openapi("Backup");
export type KeptBackup = z.infer<typeof keptBackup>;

const backups = z.object({
  files: z.array(keptBackup).describe("Newest first."),
  daily_kept: z.int().describe("The DAILY_BACKUPS setting. A demo keeps none."),
  problem: z.string().nullable().describe("Why the last daily backup failed, if it did."),
});
export type Backups = z.infer<typeof backups>;

export const listBackups = forOwners.get(path, {
  responses: { 200: dataReply("The backups in the store's folder.", backups) },
});

export const makeBackup = forOwners.post(path, {
  description: "Backs the store up now, in place of the last backup that was asked for.",
  headers: repeatableHeaders,
  responses: {
    200: dataReply("The new backup.", keptBackup),
    507: jsonReply("The backup could not be stored. The message says why.", errorBody),
  },
});

export const downloadBackup = forOwners.get(`${path}/{name}`, {
  description: "It holds personal data and gateway credentials. `Range` and `If-Range` resume a download.",
  params: z.object({ name: line(100) }),
  responses: {
    200: { description: "The file." },
    206: { description: "The part that `Range` asked for." },
    416: { description: "The range starts past the end." },
  },
});
