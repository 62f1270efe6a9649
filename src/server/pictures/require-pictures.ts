import { fieldRefusal } from "../platform/http/refusal.ts";
import type { MediaStore } from "../platform/media/media-store.ts";
import { pictureMessages } from "./messages.ts";

/** Refuses, under that field, an id that no upload gave. */
export function requirePictures(media: MediaStore, field: string, ids: string[]): void {
  if (!ids.every((id) => media.has(id))) throw fieldRefusal(field, pictureMessages.unknown);
}
