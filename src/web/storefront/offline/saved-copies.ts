import { type LoaderFunctionArgs, RouterContextProvider, redirectDocument } from "react-router";
import { asGuest, userOfViewer, VIEWER_HEADER } from "#domain/store/viewer.ts";
import { type ApiClient, apiContext, type Query } from "#web/api/client.ts";
import { signedInUser } from "#web/api/cookies.ts";
import { copyForGuest } from "#web/offline/guest-copy.ts";
import { isLineDown, isNoConnection, setLineDown } from "#web/offline/line.ts";
import {
  CATALOG_CACHE,
  type Copy,
  FRAME_KEY,
  isInCatalog,
  pageKey,
  pagesCache,
  SAVED_COPY_AFTER_MS,
  SHELL_PATH,
} from "#web/offline/protocol.ts";
import { reportViewer, routerGlobals, workers } from "#web/offline/to-worker.ts";
import { browserSavesData } from "../data-saver/browser-choice.ts";
import { readOutbox } from "../outbox/outbox.ts";

type Loader<Data> = (args: LoaderFunctionArgs) => Promise<Data>;

/** What is on the screen. `useSavedCopies` keeps it up to date. */
export const shown: { key?: string; viewer?: string; copyRoutes: string[] } = { copyRoutes: [] };

/** For loaders' data that is a saved copy, when it was saved. */
export const copyTimes: WeakMap<object, number> = new WeakMap();
/** Loaders' data with a part missing, which must not replace a whole copy. */
export const incomplete: WeakSet<object> = new WeakSet();

/** The answer for the screen in view, when it came after its copy was drawn. */
let late: { key: string; data: unknown } | undefined;

export function noteShown(screen: Required<typeof shown>): void {
  if (late?.key !== screen.key) late = undefined;
  Object.assign(shown, screen);
}

/** For `shouldRevalidate`: the route shows a copy, and today's data can be had. */
export function wantsFreshData(routeId: string): boolean {
  return !isLineDown() && shown.copyRoutes.includes(routeId);
}

function withApi(args: LoaderFunctionArgs, api: ApiClient): LoaderFunctionArgs {
  return { ...args, context: new RouterContextProvider(new Map([[apiContext, api]])) };
}

function findSaved(key: string): Promise<Response | undefined> {
  const cacheName = pagesCache(routerGlobals().__reactRouterManifest.version);
  return caches.match(key, { cacheName, ignoreVary: true });
}

/**
 * Whom the copies are for: a guest, once their user's session has ended. Nobody when another tab has changed
 * the user, the language or the currency.
 */
async function holderOfCopies(): Promise<{ viewer: string; isInherited: boolean } | undefined> {
  const madeFor = (await findSaved(SHELL_PATH))?.headers.get(VIEWER_HEADER);
  if (!madeFor) return undefined;
  const isInherited = ![0, signedInUser()].includes(userOfViewer(madeFor));
  const viewer = isInherited ? asGuest(madeFor) : madeFor;
  if (isInherited) reportViewer(viewer);
  return viewer === (shown.viewer ?? viewer) ? { viewer, isInherited } : undefined;
}

export async function readCopy<Data>(key: string): Promise<Copy<Data> | undefined> {
  const holder = await holderOfCopies();
  const copy: Copy | undefined = holder && (await (await findSaved(key))?.json());
  // The worker may not have erased the user's part yet.
  return (copy && holder?.isInherited ? copyForGuest(copy) : copy) as Copy<Data> | undefined;
}

/** The viewer's saved catalogue as an API, if there is one that is newer than `since`. */
export async function savedCatalog(since = 0): Promise<{ api: ApiClient; savedAt: number } | undefined> {
  const holder = (await caches.has(CATALOG_CACHE)) && (await holderOfCopies());
  return holder ? (await import("./catalog/saved-catalog.ts")).openCatalog(holder.viewer, since) : undefined;
}

/** The screen's own copy, or what its loader makes of the saved catalogue: whichever is newer. */
async function newestCopy<Data>(
  key: string,
  loadFrom: (api: ApiClient) => Promise<Data>,
): Promise<Copy<Data> | undefined> {
  const copy = await readCopy<Data>(key);
  if (!isInCatalog(key)) return copy;
  try {
    const catalog = await savedCatalog(copy?.savedAt);
    return catalog ? { key, savedAt: catalog.savedAt, data: await loadFrom(catalog.api) } : copy;
  } catch {
    return copy;
  }
}

/** Also says whether all of the loader's calls reached the store, since many loaders do without some. */
async function loadFresh<Data>(load: Loader<Data>, args: LoaderFunctionArgs): Promise<[Data, boolean]> {
  const api = args.context.get(apiContext);
  const lost: unknown[] = [];
  let calls = 0;
  function get<Reply>(path: string, query?: Query): Promise<Reply> {
    calls++;
    const reply = api.get<Reply>(path, query);
    reply.catch((error: unknown) => isNoConnection(error) && lost.push(error));
    return reply;
  }
  const data = await load(withApi(args, { ...api, get }));
  if (calls > 0 && lost.length === calls) throw lost[0];
  if (lost.length > 0) incomplete.add(Object(data));
  return [data, lost.length === 0];
}

/** Only at the next screen: a reload would come back to the copy for as long as the line is slow. */
function returnsToDataSaver(key: string): boolean {
  const { order, placed } = readOutbox();
  return (shown.key ?? key) !== key && !isLineDown() && !order && !placed && browserSavesData();
}

interface Options<Data> {
  /** For the layout, whose data is the same at every address. */
  isFrame?: boolean;
  /** Brings a copy up to date with what the browser knows, or turns it down. */
  adapt?(saved: Data): Data | undefined;
}

/** Makes a `clientLoader` that gives its saved copy when the store cannot be reached, or is silent for long. */
export function withSavedCopy<Data>(
  load: Loader<Data>,
  { isFrame, adapt }: Options<Data> = {},
): Loader<Data> {
  async function findCopy(key: string, args: LoaderFunctionArgs): Promise<Data | undefined> {
    const copy = await newestCopy(key, (api) => load(withApi(args, api))).catch(() => undefined);
    if (!copy) return undefined;
    const data = adapt ? adapt(copy.data) : copy.data;
    if (data) copyTimes.set(Object(data), copy.savedAt);
    return data;
  }

  return async (args) => {
    if (!workers()?.controller) return load(args);
    const key = isFrame ? FRAME_KEY : pageKey(new URL(args.request.url));
    if (!isFrame && returnsToDataSaver(key)) throw redirectDocument(args.request.url);
    if (late?.key === key) {
      const { data } = late;
      late = undefined;
      return data as Data;
    }
    const atOnce = isLineDown() && (await findCopy(key, args));
    if (atOnce) return atOnce;

    const fresh = loadFresh(load, args);
    const isReached = fresh.then(
      ([, isWhole]) => isWhole,
      (error: unknown) => !isNoConnection(error),
    );
    // What is already in view has nothing to gain from a copy.
    const isInView = isFrame ? shown.key : shown.key === key;
    const silence = new Promise<false>((end) => isInView || setTimeout(end, SAVED_COPY_AFTER_MS, false));
    const copy = !(await Promise.race([isReached, silence])) && (await findCopy(key, args));
    if (!copy) {
      setLineDown(!(await isReached));
      return (await fresh)[0];
    }

    setLineDown(true);
    fresh.then(
      ([data, isWhole]) => {
        if (!isWhole) return;
        if (shown.key === key && shown.copyRoutes.length > 0) late = { key, data };
        setLineDown(false);
      },
      () => {},
    );
    return copy;
  };
}
