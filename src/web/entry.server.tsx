import { renderToReadableStream } from "react-dom/server";
import {
  type EntryContext,
  type HandleErrorFunction,
  isRouteErrorResponse,
  type RouterContextProvider,
  ServerRouter,
} from "react-router";
import { pageLanguage } from "./api/page-client.server.ts";
import { hostContext } from "./host.ts";
import { en } from "./i18n/en/index.ts";
import { es } from "./i18n/es/index.ts";
import { TextsContext } from "./i18n/texts.ts";

/** A shopper gets the list of routes without the back office's: see `scripts/shopper-manifest.js`. */
function withOwnRoutes(router: EntryContext): EntryContext {
  const isOffice = router.staticHandlerContext.matches.some(({ route }) => route.id === "office");
  if (isOffice || import.meta.env.DEV) return router;
  return {
    ...router,
    manifest: { ...router.manifest, url: router.manifest.url.replace(/\.js$/, "-store.js") },
  };
}

export default async function render(
  request: Request,
  status: number,
  headers: Headers,
  router: EntryContext,
  context: RouterContextProvider,
): Promise<Response> {
  const html = await renderToReadableStream(
    <TextsContext value={{ es, en }[pageLanguage(request)]}>
      <ServerRouter context={withOwnRoutes(router)} url={request.url} />
    </TextsContext>,
    { onError: context.get(hostContext).logError },
  );
  await html.allReady;
  headers.set("Content-Type", "text/html; charset=utf-8");
  return new Response(html, { status, headers });
}

export const handleError: HandleErrorFunction = (error, { request, context }) => {
  // A visitor who leaves, or asks for something that is not there, is no fault of the store.
  if (!request.signal.aborted && !isRouteErrorResponse(error)) context.get(hostContext).logError(error);
};
