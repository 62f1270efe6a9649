import { join } from "node:path";
import { type Author, logChange } from "#server/people/change-log/record.ts";
import { isDiskFull } from "#server/platform/disk-full.ts";
import { Refusal } from "#server/platform/http/refusal.ts";
import type { Services } from "#server/platform/services/services.ts";
import { listKept } from "./kept-backups.ts";
import { backupMessages } from "./messages.ts";
import { askedPart, streamFile } from "./send-file.ts";

async function logDownload(
  { db, log }: Services,
  author: Author,
  name: string,
  isResumed: boolean,
): Promise<void> {
  const summary = (isResumed ? backupMessages.resumed : backupMessages.downloaded)(name);
  await logChange(db, author, { area: "settings", summary }).catch((error: unknown) => {
    // A full disk is just when the owner needs to take a backup away.
    if (!isDiskFull(error)) throw error;
    log.warn({ name, userId: author.user?.id }, "a backup was downloaded, and the change log has no room");
  });
}

export async function answerDownload(
  services: Services,
  author: Author,
  request: Request,
  name: string,
): Promise<Response> {
  const { backupDir } = services.config;
  const backup = (await listKept(backupDir)).find((kept) => kept.name === name);
  if (!backup) throw new Refusal(404, backupMessages.notHere);
  const { size } = backup;
  const tag = `"${Date.parse(backup.created_at)}-${size}"`;
  const part = askedPart(request.headers, size, tag);
  if (part && part.start >= size)
    return new Response(null, { status: 416, headers: { "Content-Range": `bytes */${size}` } });

  const headers = {
    "Content-Type": "application/octet-stream",
    "Content-Disposition": `attachment; filename="${name}"`,
    "Content-Length": String(part ? part.end - part.start + 1 : size),
    "Accept-Ranges": "bytes",
    ETag: tag,
    ...(part && { "Content-Range": `bytes ${part.start}-${part.end}/${size}` }),
  };
  const status = part ? 206 : 200;
  if (request.method === "HEAD") return new Response(null, { status, headers });
  await logDownload(services, author, name, Boolean(part?.start));
  return new Response(streamFile(join(backupDir, name), part), { status, headers });
}
