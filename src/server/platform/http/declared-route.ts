import type { OpenAPIHono, RouteConfig } from "@hono/zod-openapi";
import type { Context } from "hono";
import { matchedRoutes } from "hono/route";

/** Lets a middleware read what the contract of a request's route declares. */
export function declaredRoutes<Declared>(
  api: Pick<OpenAPIHono, "openAPIRegistry">,
): (c: Context) => Partial<Declared> | undefined {
  let declared: Map<string, RouteConfig> | undefined;
  return (c) => {
    // The routes are added after their middleware.
    declared ??= new Map(
      api.openAPIRegistry.definitions
        .flatMap((entry) => (entry.type === "route" ? [entry.route] : []))
        .map((route) => [`${route.method.toUpperCase()} ${route.path.replace(/{(\w+)}/g, ":$1")}`, route]),
    );
    const route = matchedRoutes(c).find(({ method }) => method !== "ALL");
    return declared.get(`${route?.method} ${route?.path}`) as Partial<Declared> | undefined;
  };
}
