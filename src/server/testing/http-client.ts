import { CSRF_COOKIE, CSRF_HEADER } from "#domain/store/cookies.ts";

export interface Reply {
  status: number;
  headers: Headers;
  // biome-ignore lint/suspicious/noExplicitAny: tests read replies as a stranger would, with no types to lean on.
  body: any;
}

type HeaderMap = Record<string, string>;

/** One person's browser, as the API sees it: it keeps cookies and sends the CSRF token. */
export class HttpClient {
  readonly cookies: Map<string, string> = new Map();
  readonly baseUrl: string;

  constructor(baseUrl: string, cookies: HeaderMap = {}) {
    this.baseUrl = baseUrl;
    for (const [name, value] of Object.entries(cookies)) this.cookies.set(name, value);
  }

  get(path: string, headers?: HeaderMap): Promise<Reply> {
    return this.send("GET", path, undefined, headers);
  }

  post(path: string, body?: unknown, headers?: HeaderMap): Promise<Reply> {
    return this.send("POST", path, body, headers);
  }

  delete(path: string, body?: unknown): Promise<Reply> {
    return this.send("DELETE", path, body);
  }

  /** Text and bytes go as they are; anything else as JSON. */
  async send(method: string, path: string, body?: unknown, headers: HeaderMap = {}): Promise<Reply> {
    if (method !== "GET" && !this.cookies.has(CSRF_COOKIE)) await this.get("/sanctum/csrf-cookie");
    const response = await fetch(this.baseUrl + path, {
      method,
      redirect: "manual",
      body:
        typeof body === "string"
          ? body
          : body instanceof Uint8Array
            ? new Uint8Array(body)
            : JSON.stringify(body),
      headers: {
        Accept: "application/json",
        Cookie: [...this.cookies].map((pair) => pair.join("=")).join("; "),
        [CSRF_HEADER]: this.cookies.get(CSRF_COOKIE) ?? "",
        ...(body !== undefined && { "Content-Type": "application/json" }),
        ...headers,
      },
    });
    for (const cookie of response.headers.getSetCookie()) {
      const [, name = "", value] = /^([^=]+)=([^;]*)/.exec(cookie) ?? [];
      if (value) this.cookies.set(name, value);
      else this.cookies.delete(name);
    }
    const isJson = response.headers.get("Content-Type")?.includes("json");
    return {
      status: response.status,
      headers: response.headers,
      body: await (isJson ? response.json() : response.text()),
    };
  }
}
