import * as build from "virtual:react-router/server-build";
import { createRequestHandler, RouterContextProvider } from "react-router";
import { hostContext, type WebHost } from "./document/host.ts";

export type PageHandler = (request: Request, host: WebHost) => Promise<Response>;

const handleRequest = createRequestHandler(build, import.meta.env.MODE);

/** The entry of the server-side bundle: renders a page, or carries out a posted form. */
export const handlePage: PageHandler = (request, host) =>
  handleRequest(request, new RouterContextProvider(new Map([[hostContext, host]])));
