import { fieldRefusal } from "#server/platform/http/refusal.ts";
import type { StoredPictures } from "#server/platform/media/media-store.ts";
import { pictureMessages } from "./messages.ts";

/** Refuses, under that field, an id that no upload gave. */
export function requirePictures(stored: StoredPictures, field: string, ids: string[]): void {
  if (!ids.every((id) => stored.has(id))) throw fieldRefusal(field, pictureMessages.unknown);
}
