import { uploadPicture } from "#contract/admin/pictures.ts";
import { pictureUrl } from "#domain/catalog/pictures.ts";
import type { Api } from "#server/platform/http/api.ts";
import { Refusal } from "#server/platform/http/refusal.ts";
import { TooManyPixels, UnreadablePicture } from "#server/platform/media/media-store.ts";
import type { Services } from "#server/platform/services/services.ts";
import { pictureMessages } from "./uploads.ts";

function refuseUnreadable(error: unknown): never {
  if (!(error instanceof UnreadablePicture)) throw error;
  throw new Refusal(
    422,
    error instanceof TooManyPixels ? pictureMessages.tooManyPixels : pictureMessages.unreadable,
  );
}

export function pictureAdminRoutes(api: Api, { media }: Services): void {
  api.openapi(uploadPicture, async (c) => {
    const id = await media.save(new Uint8Array(await c.req.arrayBuffer())).catch(refuseUnreadable);
    return c.json({ data: { id, url: pictureUrl(id) } }, 200);
  });
}
