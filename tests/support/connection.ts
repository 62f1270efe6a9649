import { once } from "node:events";
import { createServer, type IncomingMessage, request, type Server, type ServerResponse } from "node:http";
import type { AddressInfo, Socket } from "node:net";
import { test as base } from "./fixtures.ts";

type Condition = "open" | "cut" | "hanging" | "unavailable";

interface Trap {
  call: RegExp;
  spring(): Promise<void>;
}

/** The shopper's connection to the store: a proxy that a test can break. A stopped store looks like a cut connection. */
export class Connection {
  url = "";
  /** Every request that reached the store, as `POST /api/orders`. */
  readonly calls: string[] = [];
  readonly #storeUrl: string;
  readonly #server: Server = createServer((incoming, reply) => this.#carry(incoming, reply));
  readonly #sockets = new Set<Socket>();
  #condition: Condition = "open";
  #unanswered = 0;
  #trap: Trap | undefined;
  #releases: { real: string; pretended: string } | undefined;

  private constructor(storeUrl: string) {
    this.#storeUrl = storeUrl;
  }

  static async to(storeUrl: string): Promise<Connection> {
    const connection = new Connection(storeUrl);
    connection.#server.on("connection", (socket) => connection.#sockets.add(socket));
    await once(connection.#server.listen(0, "127.0.0.1"), "listening");
    connection.url = `http://127.0.0.1:${(connection.#server.address() as AddressInfo).port}`;
    return connection;
  }

  /** HTTP bytes so far, headers included: `down` to the browser, `up` from it. */
  get bytes(): { down: number; up: number } {
    const sockets = [...this.#sockets];
    return {
      down: sockets.reduce((sum, { bytesWritten }) => sum + bytesWritten, 0),
      up: sockets.reduce((sum, { bytesRead }) => sum + bytesRead, 0),
    };
  }

  /** Whether any request is waiting for its answer, or for the end of it. */
  get isBusy(): boolean {
    return this.#unanswered > 0;
  }

  /** Requests fail at once, and so do those under way. */
  cut(): void {
    this.#condition = "cut";
    this.#server.closeAllConnections();
  }

  /** Requests get no answer, and never reach the store. */
  hang(): void {
    this.#condition = "hanging";
  }

  /** As a reverse proxy does while the store behind it is down. */
  answer503(): void {
    this.#condition = "unavailable";
  }

  /** Requests that were left hanging fail now. */
  restore(): void {
    if (this.#condition === "hanging") this.#server.closeAllConnections();
    this.#condition = "open";
  }

  /**
   * The next request that matches, such as `/^POST \/api\/orders$/`, reaches the store. When the store answers,
   * the connection is cut instead and `atThatMoment` runs. It stays cut, or the browser would repeat the request itself.
   */
  dropReplyTo(call: RegExp, atThatMoment?: () => unknown): Promise<void> {
    return new Promise((resolve, reject) => {
      this.#trap = {
        call,
        spring: () =>
          Promise.resolve()
            .then(atThatMoment)
            .then(() => resolve(), reject),
      };
    });
  }

  /** From now on the store seems to run another release: its version is replaced in every address and text. */
  pretendRelease(real: string, pretended: string): void {
    this.#releases = { real, pretended };
  }

  async close(): Promise<void> {
    this.#server.close();
    this.cut();
    await once(this.#server, "close");
  }

  #carry(incoming: IncomingMessage, reply: ServerResponse): void {
    this.#unanswered++;
    reply.on("close", () => this.#unanswered--);
    const releases = this.#condition === "open" && incoming.method === "GET" && this.#releases;
    if (releases) this.#rewrite(incoming, reply, releases).catch(() => reply.destroy());
    else if (this.#condition === "open") this.#forward(incoming, reply);
    else if (this.#condition === "cut") reply.destroy();
    else if (this.#condition === "unavailable") reply.writeHead(503).end("Service Unavailable");
  }

  async #rewrite(
    { url = "", headers }: IncomingMessage,
    reply: ServerResponse,
    { real, pretended }: { real: string; pretended: string },
  ): Promise<void> {
    if (url.includes(real)) return void reply.writeHead(404).end();
    const answer = await fetch(this.#storeUrl + url.replace(pretended, real), {
      headers: { Cookie: headers.cookie ?? "", "Accept-Language": headers["accept-language"] ?? "" },
    });
    const body = Buffer.from(await answer.arrayBuffer()).toString("latin1");
    const kept = [...answer.headers].filter(([name]) => /^(content-type|cache-control|viewer)$/.test(name));
    reply.writeHead(answer.status, kept.flat()).end(body.replaceAll(real, pretended), "latin1");
  }

  #forward(incoming: IncomingMessage, reply: ServerResponse): void {
    const { method, headers, url: path } = incoming;
    const call = `${method} ${path}`;
    const trap = this.#trap?.call.test(call) ? this.#trap : undefined;
    if (trap) this.#trap = undefined;

    const onward = request(this.#storeUrl, { method, headers, path, agent: false }, (answer) => {
      this.calls.push(call);
      answer.on("error", () => reply.destroy());
      if (trap) {
        answer.resume();
        this.cut();
        void trap.spring();
      } else {
        answer.pipe(reply.writeHead(answer.statusCode ?? 502, answer.rawHeaders));
      }
    });
    onward.on("error", () => reply.destroy());
    reply.on("close", () => onward.destroy());
    incoming.pipe(onward);
  }
}

/** The page reaches the store through `connection`. The merchant's calls do not. */
export const test = base.extend<{ connection: Connection }>({
  connection: async ({ store }, use) => {
    const connection = await Connection.to(store.url);
    await use(connection);
    await connection.close();
  },
  baseURL: ({ connection }, use) => use(connection.url),
});
