import { parsePictureUrl, pictureUrl } from "#domain/catalog/pictures.ts";
import type { ProductPicture, ProductRow } from "#server/catalog/products/tables.ts";
import type { MediaStore, StoredPictures } from "#server/platform/media/media-store.ts";
import type { ProductDraft, Remark } from "../common/draft.ts";
import { pictureMessages } from "../common/messages.ts";
import { paced } from "../common/pace.ts";

export function webAddress(address: string, base?: URL): URL | undefined {
  const url = URL.canParse(address, base?.href) ? new URL(address, base) : undefined;
  return url?.protocol === "http:" || url?.protocol === "https:" ? url : undefined;
}

/** What the export writes for a picture. */
export function addressOf({ id, source }: ProductPicture): string | undefined {
  return id ? pictureUrl(id) : source;
}

const idIn = (address: string): string | undefined =>
  parsePictureUrl(webAddress(address)?.pathname ?? address)?.id;

/** Which of the store's own addresses in these rows have a picture. One that a product shows needs no asking. */
export async function findStored(
  media: MediaStore,
  drafts: ProductDraft[],
  known: ProductRow[],
): Promise<StoredPictures> {
  const shown = new Set(known.flatMap(({ pictures }) => pictures.flatMap(({ id }) => id ?? [])));
  const others: string[] = [];
  for await (const { pictures } of paced(drafts)) {
    for (const id of pictures?.map(idIn) ?? []) if (id && !shown.has(id)) others.push(id);
  }
  return new Set([...shown, ...(await media.stored(others))]);
}

/** The pictures that a row's addresses mean. One that the product already has is kept as it is, fetched or not. */
export function resolvePictures(
  { row, pictures: addresses }: ProductDraft,
  old: ProductPicture[],
  stored: StoredPictures,
): { pictures: ProductPicture[]; warnings: Remark[] } {
  const pictures: ProductPicture[] = [];
  const warnings: Remark[] = [];
  const unused = new Set(old);
  for (const address of addresses ?? []) {
    const url = webAddress(address);
    const id = idIn(address);
    const kept = [...unused].find(
      (picture) => (id && picture.id === id) || (url && picture.source === url.href),
    );
    if (kept) {
      unused.delete(kept);
      pictures.push(kept);
    } else if (id && stored.has(id)) pictures.push({ id });
    else if (url) pictures.push({ source: url.href });
    else warnings.push({ row, value: address, cause: pictureMessages[id ? "notStored" : "notAnAddress"] });
  }
  // Only an empty cell takes every picture away.
  return { pictures: pictures.length > 0 || addresses?.length === 0 ? pictures : old, warnings };
}
