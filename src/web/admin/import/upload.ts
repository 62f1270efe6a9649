import { IMPORT_PART_BYTES } from "#domain/catalog/imports.ts";
import { CSRF_COOKIE, CSRF_HEADER } from "#domain/store/cookies.ts";
import { browserApi } from "#web/api/browser-client.ts";
import { createApiClient } from "#web/api/client.ts";
import { readCookie } from "#web/api/cookies.ts";
import { randomKey } from "#web/api/random-key.ts";
import { timeLimit } from "#web/api/time-limit.ts";
import { persistently } from "../connection-faults.ts";
import { importPath, startPreview, startUpload } from "./api.ts";

/** How far a file has got. Given again, the upload goes on from there. */
export interface Upload {
  file: File;
  id?: number;
  /** Bytes that the store has. */
  sent: number;
}

const PART_TIMEOUT = 180_000;
const RETRY_WAITS = [1000, 3000, 8000];

/** A CSV shrinks to a fraction, and data is paid by the byte. */
async function compressed(part: Blob): Promise<Blob> {
  if (!("CompressionStream" in window)) return part;
  const packed = await new Response(part.stream().pipeThrough(new CompressionStream("gzip"))).blob();
  return packed.size < part.size ? packed : part;
}

async function sendPart(id: number, number: number, part: Blob): Promise<void> {
  const body = await compressed(part);
  const api = createApiClient((path, { method, headers }) =>
    fetch(path, { method, headers, body, signal: timeLimit(PART_TIMEOUT) }),
  );
  await api.send("PUT", `${importPath(id)}/parts/${number}`, undefined, {
    [CSRF_HEADER]: readCookie(document.cookie, CSRF_COOKIE) ?? "",
    "Content-Type": "application/octet-stream",
    ...(body !== part && { "Content-Encoding": "gzip" }),
  });
}

/** Sends what is left of the file and asks for its preview. Gives the import's id. */
export async function sendFile(upload: Upload, onProgress: (upload: Upload) => void): Promise<number> {
  const { file } = upload;
  const key = randomKey();
  const id = upload.id ?? (await persistently(() => startUpload(browserApi, file, key), RETRY_WAITS)).data.id;
  for (let sent = upload.sent; sent < file.size; sent += IMPORT_PART_BYTES) {
    onProgress({ file, id, sent });
    // Read first, so that a file that cannot be read is not taken for a bad connection.
    const part = new Blob([await file.slice(sent, sent + IMPORT_PART_BYTES).arrayBuffer()]);
    await persistently(() => sendPart(id, sent / IMPORT_PART_BYTES, part), RETRY_WAITS);
  }
  onProgress({ file, id, sent: file.size });
  await persistently(() => startPreview(browserApi, id), RETRY_WAITS);
  return id;
}
