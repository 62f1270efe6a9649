import { Agent, type IncomingMessage, request } from "node:http";
import { brotliDecompressSync, gunzipSync } from "node:zlib";
import { CSRF_COOKIE, CSRF_HEADER } from "#domain/store/cookies.ts";

const sharedAgent = new Agent({ keepAlive: true, timeout: 4000 });

export class Refused extends Error {
  readonly reply: IncomingMessage;

  constructor(message: string, reply: IncomingMessage) {
    super(message);
    this.reply = reply;
  }
}

/** A reply that succeeded. It is decoded only on demand, since the generator shares the store's processors. */
export class Answer {
  readonly #chunks: Buffer[];
  readonly #encoding: string | undefined;

  constructor(chunks: Buffer[], encoding: string | undefined) {
    this.#chunks = chunks;
    this.#encoding = encoding;
  }

  get text(): string {
    const body = Buffer.concat(this.#chunks);
    return String(
      this.#encoding ? (this.#encoding === "br" ? brotliDecompressSync : gunzipSync)(body) : body,
    );
  }

  // biome-ignore lint/suspicious/noExplicitAny: replies are read as a stranger would read them.
  get json(): any {
    return JSON.parse(this.text);
  }
}

/** One visitor, at far less cost than `fetch`. Any reply that is not a success throws. */
export class Browser {
  readonly #port: string;
  readonly #address: string;
  readonly #cookies: Record<string, string>;
  readonly #agent: Agent;

  constructor(
    url: string,
    cookies: Record<string, string> = {},
    address = "192.0.2.1",
    agent: Agent = sharedAgent,
  ) {
    this.#agent = agent;
    this.#port = new URL(url).port;
    this.#cookies = { ...cookies };
    this.#address = address;
  }

  get(path: string): Promise<Answer> {
    return this.send("GET", path);
  }

  send(method: string, path: string, body?: unknown, extra: Record<string, string> = {}): Promise<Answer> {
    const headers = {
      "Accept-Encoding": "gzip, deflate, br",
      "Accept-Language": "es-CU,es;q=0.9",
      "X-Forwarded-For": this.#address,
      Cookie: Object.entries(this.#cookies)
        .map((pair) => pair.join("="))
        .join("; "),
      ...(body !== undefined && {
        "Content-Type": "application/json",
        [CSRF_HEADER]: this.#cookies[CSRF_COOKIE] ?? "",
      }),
      ...extra,
    };
    return new Promise((resolve, reject) => {
      const read = (reply: IncomingMessage): void => {
        const chunks: Buffer[] = [];
        reply.on("data", (chunk) => chunks.push(chunk)).on("error", reject);
        reply.on("end", () => {
          this.#keepCookies(reply);
          const answer = new Answer(chunks, reply.headers["content-encoding"]);
          if ((reply.statusCode ?? 500) < 300) resolve(answer);
          else
            reject(
              new Refused(
                `${method} ${path} answered ${reply.statusCode}: ${answer.text.slice(0, 300)}`,
                reply,
              ),
            );
        });
      };
      request({ host: "127.0.0.1", port: this.#port, method, path, headers, agent: this.#agent }, read)
        .on("error", reject)
        .end(JSON.stringify(body));
    });
  }

  #keepCookies({ headers }: IncomingMessage): void {
    for (const cookie of headers["set-cookie"] ?? []) {
      const [, name = "", value = ""] = /^([^=]+)=([^;]*)/.exec(cookie) ?? [];
      this.#cookies[name] = value;
    }
  }
}
