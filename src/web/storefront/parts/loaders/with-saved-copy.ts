import { type LoaderFunctionArgs, RouterContextProvider, redirectDocument } from "react-router";
import { type ApiClient, apiContext, type Query } from "#web/api/client.ts";
import { isConnectionDown, isNoConnection, setConnectionDown } from "#web/api/connection.ts";
import { silence } from "#web/api/waiting-line.ts";
import { workers } from "#web/browser/to-worker.ts";
import {
  type Copy,
  FRAME_KEY,
  isInCatalog,
  pageKey,
  SAVED_COPY_AFTER_MS,
} from "#web/browser/worker-protocol.ts";
import { browserSavesData } from "#web/document/data-saver/browser-choice.ts";
import { readOutbox } from "../../state/outbox/outbox.ts";
import { readCopy, savedCatalog, shown } from "../../state/saved-copies/copies.ts";

type Loader<Data> = (args: LoaderFunctionArgs) => Promise<Data>;

/** When each copy that a loader gave was saved. */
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
  return !isConnectionDown() && shown.copyRoutes.includes(routeId);
}

function withApi(args: LoaderFunctionArgs, api: ApiClient): LoaderFunctionArgs {
  return { ...args, context: new RouterContextProvider(new Map([[apiContext, api]])) };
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

/** Only at the next screen: a reload would come back to the copy for as long as the connection is slow. */
function returnsToDataSaver(key: string): boolean {
  const { order, placed } = readOutbox();
  return (shown.key ?? key) !== key && !isConnectionDown() && !order && !placed && browserSavesData();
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
    const atOnce = isConnectionDown() && (await findCopy(key, args));
    if (atOnce) return atOnce;

    const fresh = loadFresh(load, args);
    const isReached = fresh.then(
      ([, isWhole]) => isWhole,
      (error: unknown) => !isNoConnection(error),
    );
    // What is already in view has nothing to gain from a copy.
    const isInView = isFrame ? shown.key : shown.key === key;
    const inTime = isInView ? isReached : Promise.race([isReached, silence(SAVED_COPY_AFTER_MS)]);
    const copy = !(await inTime) && (await findCopy(key, args));
    if (!copy) {
      setConnectionDown(!(await isReached));
      return (await fresh)[0];
    }

    setConnectionDown(true);
    fresh.then(
      ([data, isWhole]) => {
        if (!isWhole) return;
        if (shown.key === key && shown.copyRoutes.length > 0) late = { key, data };
        setConnectionDown(false);
      },
      () => {},
    );
    return copy;
  };
}
