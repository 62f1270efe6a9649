import { parsePictureUrl, parseSharePictureUrl } from "#domain/catalog/pictures.ts";
import type { MediaStore } from "../media/media-store.ts";
import type { Api } from "./api.ts";

export function mediaRoutes(api: Api, media: MediaStore): void {
  api.get("/media/:file", async (c) => {
    const wanted = parsePictureUrl(c.req.path);
    const sharedId = parseSharePictureUrl(c.req.path);
    const picture = sharedId
      ? await media.readForSharing(sharedId)
      : wanted && (await media.read(wanted.id, wanted.width, wanted.isSquare));
    if (!picture) return c.notFound();
    return c.body(new Uint8Array(picture), 200, {
      "Content-Type": sharedId ? "image/jpeg" : "image/webp",
      "Cache-Control": "public, max-age=31536000, immutable",
    });
  });
}
