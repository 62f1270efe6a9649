import files from "virtual:storefront-files";
import { renderToString } from "react-dom/server";
import {
  type EntryContext,
  type HandleErrorFunction,
  isRouteErrorResponse,
  type RouterContextProvider,
  ServerRouter,
} from "react-router";
import { wantsToSaveData } from "./document/data-saver/choice.server.ts";
import { partsOf } from "./document/data-saver/page-parts.server.ts";
import { PARTS_HEADER } from "./document/data-saver/page-parts.ts";
import { HAS_STYLES_COOKIE, Head, hasStyles } from "./document/head.server.tsx";
import { hostContext } from "./document/host.ts";
import { endBodyWith, inlineScript } from "./document/inline-script.server.ts";
import { PageModeContext } from "./document/page-mode.ts";
import { guardPage, NONCE_MARK } from "./document/page-policy.server.ts";
import { withLateScripts } from "./document/router/late-scripts.server.ts";
import { loaderDataScript } from "./document/router/loader-data.server.ts";
import { isOfAdmin, manifestFor } from "./document/router/manifest.server.ts";
import { pageLanguage } from "./document/stand-in.server.ts";
import * as en from "./i18n/en/index.ts";
import * as es from "./i18n/es/index.ts";
import { TextsContext } from "./i18n/texts.ts";
import { earlyTapsScript } from "./storefront/state/cart/early-taps.server.ts";
import { withEarlyLogout } from "./storefront/state/session/early-logout.server.ts";
import { ignoreSecondTaps } from "./ui/second-taps.ts";

/** Runs before the first paint, which is when a page's forms start to work. */
const SECOND_TAPS_SCRIPT = inlineScript(ignoreSecondTaps)();
const CHARSET = '<meta charSet="utf-8"/>';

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
  const [isAdmin, isShell] = [isOfAdmin(routes), routes.includes("shell")];
  const savesData = !isAdmin && !isShell && wantsToSaveData(request);
  const linksStyles = isAdmin || isShell || savesData || hasStyles(request);
  // The service worker keeps every file that its shell names.
  if (isShell) headers.append("Set-Cookie", HAS_STYLES_COOKIE);
  const { serverHandoffStream, ...listed } = { ...router, manifest: manifestFor(router, routes) };
  // Nothing suspends. React's streams take longer, and on Node 20 their async context slows every promise after.
  const markup = renderToString(
    <TextsContext value={{ es, en }[language]}>
      <PageModeContext value={{ savesData, head: <Head savesData={savesData} linksStyles={linksStyles} /> }}>
        <ServerRouter context={listed} url={request.url} nonce={NONCE_MARK} />
      </PageModeContext>
    </TextsContext>,
  );
  const earlyTaps = savesData ? "" : earlyTapsScript(markup, { es, en }[language]);
  let html = `<!DOCTYPE html>${markup.replace(CHARSET, (tag) => tag + SECOND_TAPS_SCRIPT + earlyTaps)}`;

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
  const traits = {
    isHttps: publicUrl.startsWith("https:"),
    leadsToGateway: routes.includes("order"),
    isAdmin,
  };
  guardPage(headers, traits);
  return new Response(html, { status, headers });
}

export const handleError: HandleErrorFunction = (error, { request, context }) => {
  // A visitor who leaves, or asks for something that is not there, is no fault of the store.
  if (!request.signal.aborted && !isRouteErrorResponse(error)) context.get(hostContext).logError(error);
};
