import { createRoute, type RouteConfig, type z } from "@hono/zod-openapi";
import { errorBody, type JsonContent, type JsonReply, jsonContent, jsonReply } from "./envelopes.ts";

const ERRORS = {
  400: "The email or the password is wrong.",
  401: "Not signed in.",
  403: "Not allowed.",
  404: "Not found.",
  409: "What the request relied on has changed.",
  413: "The body is too large.",
  419: "The X-XSRF-TOKEN header does not match the XSRF-TOKEN cookie.",
  422: "Refused input. `errors` maps each field to its texts.",
  429: "Too many attempts.",
};
export type ErrorStatus = keyof typeof ERRORS;

export function errorReply(status: ErrorStatus): JsonReply<typeof errorBody> {
  return jsonReply(ERRORS[status], errorBody);
}

/** What any route with a body can answer. */
export const BODY_ERRORS: ErrorStatus[] = [413, 419, 422];

type Method = "get" | "post" | "put" | "patch" | "delete";
type Fields = z.ZodObject | undefined;

interface Declaration<Responses, Params, Query, Headers, Body> {
  summary?: string;
  description?: string;
  /** Replaces the usual limit on a body. */
  "x-max-body-bytes"?: number;
  params?: Params;
  query?: Query;
  headers?: Headers;
  body?: Body;
  /** A body that is not JSON, by its media type. */
  upload?: Record<string, { schema: z.ZodType | { type: "string"; format: "binary" } }>;
  responses: Responses;
  /** The refusals that the route can throw, besides `BODY_ERRORS`. They replace its group's usual ones. */
  errors?: ErrorStatus[];
}

/** What a handler's types are inferred from. `errors` are left out, since a handler throws those. */
type Route<Path, Responses, Params, Query, Headers, Body> = {
  method: Method;
  path: Path;
  request: {
    params: Params;
    query: Query;
    headers: Headers;
    body: Body extends z.ZodType ? JsonContent<Body> : undefined;
  };
  responses: Responses;
  getRoutingPath(): string;
};

type Declare = <
  Path extends string,
  Responses extends RouteConfig["responses"],
  Params extends Fields = undefined,
  Query extends Fields = undefined,
  Headers extends Fields = undefined,
  Body extends z.ZodType | undefined = undefined,
>(
  path: Path,
  declaration: Declaration<Responses, Params, Query, Headers, Body>,
) => Route<Path, Responses, Params, Query, Headers, Body>;

export type RouteGroup = Record<Method, Declare>;

/** Declares routes, as in `group.post(path, { body, responses })`, with the fields and errors that they share. */
export function routeGroup(
  shared: Pick<RouteConfig, "tags">,
  usualErrors: Record<"read" | "write", ErrorStatus[]> = { read: [], write: [] },
): RouteGroup {
  const by = (method: Method, usual = usualErrors.write) =>
    ((path, { params, query, headers, body, upload, responses, errors = usual, ...fields }) => {
      const sent = body ? { required: true, ...jsonContent(body) } : upload && { content: upload };
      const statuses = sent ? [...errors, ...BODY_ERRORS] : errors;
      const refusals = statuses.map((status) => [status, errorReply(status)]);
      return createRoute({
        method,
        path,
        ...shared,
        ...fields,
        request: { params, query, headers, body: sent },
        responses: { ...Object.fromEntries(refusals), ...responses },
      });
    }) as Declare;
  return {
    get: by("get", usualErrors.read),
    post: by("post"),
    put: by("put"),
    patch: by("patch"),
    delete: by("delete"),
  };
}

export function routesTagged(tag: string): RouteGroup {
  return routeGroup({ tags: [tag] });
}
