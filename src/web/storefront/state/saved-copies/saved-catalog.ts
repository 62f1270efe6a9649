import type { OfflineCatalog } from "#contract/offline.ts";
import { PICTURE_HINT_LENGTH } from "#domain/catalog/packed-catalog.ts";
import { parsePictureUrl, pictureUrl } from "#domain/catalog/pictures.ts";
import { describeViewer, termsOfViewer, VIEWER_HEADER } from "#domain/store/viewer.ts";
import { browserApi } from "#web/api/browser-client.ts";
import { type ApiClient, createApiClient } from "#web/api/client.ts";
import { CATALOG_CACHE, CATALOG_PATH, PICTURES_CACHE } from "#web/browser/worker-protocol.ts";
import { type CatalogAnswers, catalogAnswers } from "./catalog-answers.ts";

/** Only a shopper who saves the catalogue ever loads this file, and with it the search engine. */

const SAVED_AT_HEADER = "Saved-At";

/** The saved catalogue, if it is in the viewer's language and currency. */
async function find(viewer: string): Promise<{ response: Response; savedAt: number } | undefined> {
  const response = await caches.match(CATALOG_PATH, { cacheName: CATALOG_CACHE });
  if (!response || termsOfViewer(response.headers.get(VIEWER_HEADER) ?? "") !== termsOfViewer(viewer)) return;
  return { response, savedAt: Number(response.headers.get(SAVED_AT_HEADER)) };
}

export async function catalogSavedAt(viewer: string): Promise<number | undefined> {
  return (await find(viewer))?.savedAt;
}

/** Gives the catalogue's currency. The old catalogue stays if this fails. */
export async function saveCatalog(): Promise<string> {
  const file = await browserApi.get<OfflineCatalog>(CATALOG_PATH);
  const headers = {
    [VIEWER_HEADER]: describeViewer(undefined, file.language, file.currency),
    [SAVED_AT_HEADER]: String(Date.now()),
  };
  await (await caches.open(CATALOG_CACHE)).put(CATALOG_PATH, new Response(JSON.stringify(file), { headers }));
  return file.currency;
}

export async function removeCatalog(): Promise<void> {
  await caches.delete(CATALOG_CACHE);
}

const pictures = new Map<string, string>();
let opened: { savedAt: number; answers: CatalogAnswers } | undefined;

async function listPictures(): Promise<void> {
  for (const { url } of await (await caches.open(PICTURES_CACHE)).keys()) {
    const id = parsePictureUrl(new URL(url).pathname)?.id;
    if (id) pictures.set(id.slice(0, PICTURE_HINT_LENGTH), pictureUrl(id));
  }
}

/** An API that answers from the saved catalogue, if there is one that is newer than `since`. */
export async function openCatalog(
  viewer: string,
  since: number,
): Promise<{ api: ApiClient; savedAt: number } | undefined> {
  const found = await find(viewer);
  if (!found || found.savedAt <= since) return;
  const { response, savedAt } = found;
  if (opened?.savedAt !== savedAt)
    opened = { savedAt, answers: catalogAnswers(await response.json(), pictures) };
  const { answers } = opened;
  await listPictures();
  const api = createApiClient(async (path) => {
    const { pathname, searchParams } = new URL(path, location.origin);
    const reply = answers(pathname, searchParams);
    return new Response(JSON.stringify(reply ?? {}), { status: reply ? 200 : 404 });
  });
  return { api, savedAt };
}
