import files from "virtual:storefront-files";
import { renderToString } from "react-dom/server";
import {
  type EntryContext,
  type HandleErrorFunction,
  isRouteErrorResponse,
  type RouterContextProvider,
  ServerRouter,
} from "react-router";
import { pageLanguage } from "./api/page-client.server.ts";
import { DeliveryContext } from "./delivery/delivery.ts";
import { withEarlyLogout } from "./delivery/early-logout.server.ts";
import { HAS_STYLES_COOKIE, Head, hasStyles, withStyles } from "./delivery/head.server.tsx";
import { inlineScript } from "./delivery/inline-script.server.ts";
import { endBodyWith, withLateScripts } from "./delivery/late-scripts.server.ts";
import { loaderDataScript } from "./delivery/loader-data.server.ts";
import { guardPage, NONCE_MARK } from "./delivery/page-policy.server.ts";
import { hostContext } from "./host.ts";
import { en } from "./i18n/en/index.ts";
import { es } from "./i18n/es/index.ts";
import { TextsContext } from "./i18n/texts.ts";
import { wantsToSaveData } from "./storefront/data-saver/choice.server.ts";
import { partsOf } from "./storefront/data-saver/page-parts.server.ts";
import { PARTS_HEADER } from "./storefront/data-saver/page-parts.ts";
import { ignoreSecondTaps } from "./ui/second-taps.ts";

/** It must run before the page is painted, when its forms start to work. */
const SECOND_TAPS_SCRIPT = inlineScript(ignoreSecondTaps)();
const CHARSET = '<meta charSet="utf-8"/>';

/**
 * The router builds a tree of all the routes for each page, so it is given only those that match.
 * The browser gets its list from `url`, and a shopper's leaves out the back office: see `scripts/shopper-manifest.js`.
 */
function manifestFor({ manifest }: EntryContext, ids: string[]): EntryContext["manifest"] {
  if (import.meta.env.DEV) return manifest;
  return {
    ...manifest,
    routes: Object.fromEntries(ids.map((id) => [id, manifest.routes[id]])),
    url: ids.includes("office") ? manifest.url : manifest.url.replace(/\.js$/, "-store.js"),
  };
}

export default async function render(
  request: Request,
  status: number,
  headers: Headers,
  router: EntryContext,
  context: RouterContextProvider,
): Promise<Response> {
  const { publicUrl } = context.get(hostContext);
  const language = pageLanguage(request);
  const routes = router.staticHandlerContext.matches.map(({ route }) => route.id);
  const [isOffice, isShell] = [routes.includes("office"), routes.includes("shell")];
  const savesData = !isOffice && !isShell && wantsToSaveData(request);
  const linksStyles = isOffice || isShell || savesData || hasStyles(request);
  // The service worker keeps every file that its shell names.
  if (isShell) headers.append("Set-Cookie", HAS_STYLES_COOKIE);
  const { serverHandoffStream, ...listed } = { ...router, manifest: manifestFor(router, routes) };
  // Nothing suspends. React's streams take longer, and on Node 20 their async context slows every promise after.
  const markup = renderToString(
    <TextsContext value={{ es, en }[language]}>
      <DeliveryContext value={{ savesData, head: <Head savesData={savesData} linksStyles={linksStyles} /> }}>
        <ServerRouter context={listed} url={request.url} nonce={NONCE_MARK} />
      </DeliveryContext>
    </TextsContext>,
  );
  let html = `<!DOCTYPE html>${markup.replace(CHARSET, (tag) => tag + SECOND_TAPS_SCRIPT)}`;

  const parts = request.headers.get(PARTS_HEADER);
  if (parts) {
    html = partsOf(html, parts.split(" "));
    headers.set("Cache-Control", "private, no-store");
  } else if (!savesData) {
    html = endBodyWith(html, await loaderDataScript(serverHandoffStream));
    if (files.texts) html = withLateScripts(html, [files.texts[language]]);
  }
  if (!parts) html = withEarlyLogout(html, publicUrl);
  headers.set("Content-Type", "text/html; charset=utf-8");
  headers.append("Vary", "Save-Data");
  const traits = { isHttps: publicUrl.startsWith("https:"), leadsToGateway: routes.includes("order") };
  const page = withStyles(html);
  guardPage(page, headers, traits);
  return new Response(page, { status, headers });
}

export const handleError: HandleErrorFunction = (error, { request, context }) => {
  // A visitor who leaves, or asks for something that is not there, is no fault of the store.
  if (!request.signal.aborted && !isRouteErrorResponse(error)) context.get(hostContext).logError(error);
};
