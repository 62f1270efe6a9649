import type { MiddlewareFunction } from "react-router";
import { hostContext } from "./host.ts";

export const logPage: MiddlewareFunction<Response> = async ({ request, pattern, context }, next) => {
  const startedAt = performance.now();
  const response = await next();
  const route = pattern.replace(/^\/?/, "/");
  context.get(hostContext).logRequest({ method: request.method, route, status: response.status, startedAt });
  return response;
};
