import * as build from "virtual:react-router/server-build";
import { createRequestHandler, RouterContextProvider } from "react-router";
import {
  asBlankPage,
  type BlankPage,
  CSRF_MARK,
  type FilledPage,
  fillIn,
} from "./document/blank-page.server.ts";
import { hostContext, type WebHost } from "./document/host.ts";
import { addressOf, keptOrDrawn } from "./document/kept-pages.server.ts";
import { type StandIn, standInContext, standInFor } from "./document/stand-in.server.ts";

export type PageHandler = (request: Request, host: WebHost) => Promise<FilledPage | Response>;

const handleRequest = createRequestHandler(build, import.meta.env.MODE);

/** The entry of the server-side bundle: renders a page, or carries out a posted form. */
export const handlePage: PageHandler = async (request, host) => {
  const startedAt = performance.now();
  const standIn = await standInFor(request, host);
  let isDrawn = false;
  async function draw(through: StandIn): Promise<BlankPage | Response> {
    isDrawn = true;
    const context = new RouterContextProvider();
    context.set(hostContext, host);
    context.set(standInContext, through);
    return asBlankPage(await handleRequest(request, context));
  }

  const address = addressOf(request);
  const page = await (address
    ? keptOrDrawn(address, standIn.transport, (transport) =>
        draw({ ...standIn, transport, csrfToken: CSRF_MARK }),
      )
    : draw(standIn));
  const reply = page instanceof Response ? page : fillIn(page, standIn.csrfToken);
  standIn.passOn(reply.headers);
  if (!isDrawn) host.logRequest({ method: "GET", route: "(a kept page)", status: reply.status, startedAt });
  return reply;
};
