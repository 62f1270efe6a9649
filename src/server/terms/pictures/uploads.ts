import { fieldRefusal } from "#server/platform/http/refusal.ts";
import { MAX_PICTURE_PIXELS, type StoredPictures } from "#server/platform/media/media-store.ts";

const megapixels = MAX_PICTURE_PIXELS / 1_000_000;

export const pictureMessages = {
  unreadable: {
    es: "Ese archivo no es una foto que podamos leer. Usa JPEG, PNG o WebP.",
    en: "That file is not a picture that we can read. Use JPEG, PNG or WebP.",
  },
  tooManyPixels: {
    es: `La foto pasa de ${megapixels} megapíxeles. Usa una más pequeña.`,
    en: `The picture is over ${megapixels} megapixels. Use a smaller one.`,
  },
  unknown: {
    es: "Una de las fotos no está en la tienda. Quítala y súbela de nuevo.",
    en: "One of the pictures is not in the store. Remove it and upload it again.",
  },
};

/** Refuses, under that field, an id that no upload gave. */
export function requirePictures(stored: StoredPictures, field: string, ids: string[]): void {
  if (!ids.every((id) => stored.has(id))) throw fieldRefusal(field, pictureMessages.unknown);
}
