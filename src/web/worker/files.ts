import {
  PICTURE_WIDTHS,
  PLACEHOLDER_PICTURE,
  parsePictureUrl,
  pictureUrl,
} from "#domain/catalog/pictures.ts";
import { MAX_SAVED_PICTURES } from "#domain/store/limits.ts";
import { PICTURES_CACHE, type Stylesheet } from "../browser/worker-protocol.ts";
import { RELEASE } from "./scope.ts";

export const CODE_CACHE: string = `code-${RELEASE}`;

const isCode = (path: string): boolean => /^\/(assets\/[^/]+|\w+\.svg)$/.test(path);

export function isFile(path: string): boolean {
  return isCode(path) || parsePictureUrl(path) !== null;
}

/** A storage that fails is one that holds nothing. */
export function findSaved(cacheName: string, key: string): Promise<Response | undefined> {
  return caches.match(key, { cacheName, ignoreVary: true }).catch(() => undefined);
}

/** A cache lists its entries in the order they were written. */
export async function dropOldest(cache: Cache, limit: number, spared: string[] = []): Promise<void> {
  const keys = (await cache.keys()).filter(({ url }) => !spared.includes(new URL(url).pathname));
  await Promise.all(keys.slice(0, -limit).map((key) => cache.delete(key)));
}

/** Fails unless all the scripts and styles are kept. */
export async function keepCode(paths: string[]): Promise<void> {
  const cache = await caches.open(CODE_CACHE);
  const held = new Set((await cache.keys()).map(({ url }) => new URL(url).pathname));
  const missing = [...new Set(paths)].filter((path) => isCode(path) && !held.has(path));
  await Promise.all(missing.map((path) => cache.add(new Request(path, { cache: "force-cache" }))));
}

/** Keeps a page's styles as the file that later pages link, so that they are not downloaded twice. */
export async function keepStyles({ path, css }: Stylesheet): Promise<void> {
  if (await findSaved(CODE_CACHE, path)) return;
  const file = new Response(css, { headers: { "Content-Type": "text/css; charset=utf-8" } });
  await (await caches.open(CODE_CACHE)).put(path, file);
}

/** Only from the browser's own cache: no picture is ever downloaded in order to be saved. */
export async function keepPictures(paths: string[]): Promise<void> {
  const pictures = paths.filter(parsePictureUrl);
  if (pictures.length === 0) return;
  const cache = await caches.open(PICTURES_CACHE);
  const keep = async (path: string): Promise<void> => {
    // Writing it again makes it the newest.
    const picture =
      (await findSaved(PICTURES_CACHE, path)) ??
      (await fetch(path, { cache: "only-if-cached", mode: "same-origin" }));
    if (picture.ok) await cache.put(path, picture);
  };
  await Promise.allSettled(pictures.map(keep));
  await dropOldest(cache, MAX_SAVED_PICTURES);
}

async function standInFor(id: string, isSquare: boolean): Promise<Response> {
  for (const width of [...PICTURE_WIDTHS].reverse()) {
    const picture = await findSaved(PICTURES_CACHE, pictureUrl(id, width, isSquare));
    if (picture) return picture;
  }
  return (await findSaved(CODE_CACHE, PLACEHOLDER_PICTURE)) ?? Response.error();
}

/** A picture that cannot be had gives way to another size of itself, or to the placeholder. */
export async function serveFile(request: Request, path: string): Promise<Response> {
  const picture = parsePictureUrl(path);
  const saved = await findSaved(picture ? PICTURES_CACHE : CODE_CACHE, path);
  if (saved || !picture) return saved ?? fetch(request);
  const response = await fetch(request).catch(() => undefined);
  return response && response.status < 500 ? response : standInFor(picture.id, picture.isSquare);
}
