import { createContext, type RouterContext } from "react-router";
import type { ErrorBody } from "#contract/envelopes.ts";
import { ORDER_LINKS_HEADER, SESSION_LINKS } from "#domain/orders/order-address.ts";

const USUAL_HEADERS = { Accept: "application/json", [ORDER_LINKS_HEADER]: SESSION_LINKS };

/** The status of a call that got no answer. The store may still have carried it out. */
export const UNREACHABLE = 0;

export class ApiError extends Error {
  readonly status: number;
  readonly body: Partial<ErrorBody>;

  constructor(status: number, body: Partial<ErrorBody> = {}) {
    super(body.message ?? "Network Error");
    this.status = status;
    this.body = body;
  }
}

export type Query = Record<string, string | number | null | undefined>;

export interface ApiClient {
  get<Reply>(path: string, query?: Query): Promise<Reply>;
  send<Reply>(
    method: "POST" | "PUT" | "PATCH" | "DELETE",
    path: string,
    body?: unknown,
    headers?: Record<string, string>,
    onHeaders?: (headers: Headers) => void,
  ): Promise<Reply>;
}

export interface Call {
  method: string;
  headers: Record<string, string>;
  body?: string | Blob;
}

/** Carries a call to the API, with the visitor's cookies and CSRF token: in process, or over the network. */
export type Transport = (path: string, call: Call) => Promise<Response>;

/** Loaders and actions take their client from here, so the same code runs on the server and in the browser. */
export const apiContext: RouterContext<ApiClient> = createContext<ApiClient>();

/** Empty values are dropped. */
export function withQuery(path: string, query: Query = {}): string {
  const pairs = Object.entries(query).flatMap(([name, value]) =>
    (value ?? "") === "" ? [] : [[name, String(value)]],
  );
  return pairs.length > 0 ? `${path}?${new URLSearchParams(pairs)}` : path;
}

export function createApiClient(transport: Transport): ApiClient {
  async function call<Reply>(
    path: string,
    { method, headers, body }: Call,
    onHeaders?: (headers: Headers) => void,
  ): Promise<Reply> {
    let response: Response;
    let reply: unknown;
    try {
      response = await transport(path, { method, body, headers: { ...USUAL_HEADERS, ...headers } });
      // An error page from a proxy is not JSON, but its status still counts.
      reply = await (response.ok ? response.json() : response.json().catch(() => ({})));
    } catch {
      throw new ApiError(UNREACHABLE);
    }
    // The contract, not a check here, vouches for the shape: a validator would cost shoppers 15 kB.
    if (!response.ok) throw new ApiError(response.status, reply as ErrorBody);
    onHeaders?.(response.headers);
    return reply as Reply;
  }

  return {
    get: (path, query) => call(withQuery(path, query), { method: "GET", headers: {} }),
    send: (method, path, body, headers = {}, onHeaders) =>
      call(
        path,
        {
          method,
          body: body instanceof Blob ? body : JSON.stringify(body),
          headers: body === undefined ? headers : { "Content-Type": "application/json", ...headers },
        },
        onHeaders,
      ),
  };
}

/** For calls whose failure is part of the screen. Any other fault is still thrown. */
export function attempt<Reply>(call: Promise<Reply>): Promise<Reply | ApiError> {
  return call.catch((error: unknown) => {
    if (error instanceof ApiError) return error;
    throw error;
  });
}

/** For a deletion's failure. What is no longer there was deleted by a try whose reply was lost, or by someone else. */
export function unlessGone(error: unknown): void {
  if (!(error instanceof ApiError && error.status === 404)) throw error;
}
