import type { IncomingMessage } from "node:http";
import { logRequest } from "#server/platform/http/request-log.ts";
import { UNAVAILABLE_HEADERS } from "#server/platform/http/unavailable.ts";
import type { Backend } from "./backend.ts";
import type { Reply } from "./finish-reply.ts";
import type { Site } from "./site.ts";

/** A page that fails because the API is unavailable is a 503 too, and no fault to log. */
export async function renderPage(
  site: Site,
  { config, log, call }: Backend,
  request: Request,
  incoming: IncomingMessage,
): Promise<Reply> {
  let isUnavailable = false;
  const page = await site.handlePage(request, {
    publicUrl: config.publicUrl,
    async callApi(apiRequest) {
      const reply = await call(apiRequest, incoming);
      isUnavailable ||= reply.status === 503;
      return reply;
    },
    logRequest: (answered) => logRequest(log, answered),
    logError(err) {
      if (!isUnavailable) log.error({ err }, "page failed");
    },
  });
  if (!isUnavailable || page.status < 500) return page;
  const headers = new Headers(page.headers);
  for (const [name, value] of Object.entries(UNAVAILABLE_HEADERS)) headers.set(name, value);
  return new Response(page.body, { status: 503, headers });
}
