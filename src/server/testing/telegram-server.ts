import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";

export const BOT_TOKEN = "7001:stand-in_token-of-the-tests";

interface Sent {
  chat_id: number;
  text: string;
}

/** A refusal's status and `parameters`, or a connection that drops. */
type Fault = { status: number; parameters?: object } | "drop";

export interface TelegramServer {
  url: string;
  /** The tokens that it accepts. */
  tokens: Set<string>;
  /** The name of each method called. */
  calls: string[];
  sent: Sent[];
  /** What the next calls get, one each. */
  faults: Fault[];
  /** Someone writes to the bot. */
  receive(text: string | undefined, chat: { id: number; title?: string; first_name?: string }): void;
  close(): void;
}

/** A stand-in for Telegram's Bot API, on loopback. */
export async function startTelegramServer(): Promise<TelegramServer> {
  let updates: { update_id: number; message: object }[] = [];
  let lastUpdate = 0;
  const methods: Record<string, (body: Sent & { offset?: number; limit?: number }) => unknown> = {
    getMe: () => ({ username: "bodega_bot" }),
    sendMessage: (message) => ({ message_id: telegram.sent.push(message) }),
    getUpdates({ offset = 0, limit }) {
      updates = updates.filter(({ update_id }) => update_id >= offset);
      return updates.slice(0, limit);
    },
  };
  const server = createServer(async (request, response) => {
    const [, token = "", method = ""] = /^\/bot([^/]+)\/(\w+)$/.exec(request.url ?? "") ?? [];
    const body = (await json(request)) as Sent;
    telegram.calls.push(method);
    const fault = telegram.tokens.has(token) ? telegram.faults.shift() : { status: 401 };
    if (fault === "drop") return void response.destroy();
    const reply = fault
      ? { ok: false, error_code: fault.status, description: `Refused ${token}`, parameters: fault.parameters }
      : { ok: true, result: methods[method]?.(body) };
    response.writeHead(fault?.status ?? 200).end(JSON.stringify(reply));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const telegram: TelegramServer = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    tokens: new Set([BOT_TOKEN]),
    calls: [],
    sent: [],
    faults: [],
    receive: (text, chat) => void updates.push({ update_id: ++lastUpdate, message: { text, chat } }),
    close: () => void server.close(),
  };
  return telegram;
}

/** What Telegram sends the bot when someone opens that link. */
export function startCommand(link: string): string {
  return `/start ${new URL(link).searchParams.get("start")}`;
}
