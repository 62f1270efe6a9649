import { createHash } from "node:crypto";
import { deflateRawSync, inflateRawSync } from "node:zlib";
import { LRUCache } from "lru-cache";
import { SIGNED_IN_COOKIE } from "#domain/store/cookies.ts";
import type { Call, Transport } from "../api/client.ts";
import { readCookie } from "../api/cookies.ts";
import type { BlankPage } from "./blank-page.server.ts";
import { wantsToSaveData } from "./data-saver/choice.server.ts";
import { OWN_REDIRECTS_HEADER, PARTS_HEADER } from "./data-saver/page-parts.ts";
import { hasStyles } from "./head.server.tsx";
import { pageLanguage } from "./stand-in.server.ts";

/**
 * Drawing a page takes longer than asking the API for what it shows. So every visitor's calls are made, and a
 * drawing is used again only if it was made from the very same replies: it cannot be old, or someone else's.
 */

/** These screens draw nothing but their address, the API's replies and what `addressOf` names. */
const KEPT_PATH = /^\/(|shop|categories|products\/[^/.]+)$/;
const KEPT_BYTES = 64 * 1024 ** 2;

type Calls = [path: string, call: Call][];

interface Reply {
  status: number;
  text: string;
  isPrivate: boolean;
}

/** The calls that each address made when it was last drawn. */
const callsOf = new LRUCache<string, Calls>({ max: 6000 });
const drawings = new LRUCache<string, BlankPage>({
  maxSize: KEPT_BYTES,
  sizeCalculation: ({ body }) => body.length + 1500,
});

/** In a rush each sale changes a product's page, and all who then ask for it wait for one drawing. By key, or else by address. */
const underWay = new Map<string, Promise<unknown>>();

const digest = (text: string): string => createHash("sha256").update(text).digest("base64");

/** Undefined for a page that is not kept. */
export function addressOf(request: Request): string | undefined {
  const { method, url, headers } = request;
  const isKept =
    method === "GET" &&
    KEPT_PATH.test(new URL(url).pathname) &&
    !readCookie(headers.get("Cookie"), SIGNED_IN_COOKIE) &&
    !headers.has(PARTS_HEADER) &&
    !headers.has(OWN_REDIRECTS_HEADER);
  if (!isKept) return undefined;
  return digest(`${pageLanguage(request)} ${wantsToSaveData(request)} ${hasStyles(request)} ${url}`);
}

async function read(answering: Promise<Response>): Promise<Reply> {
  const response = await answering;
  const isPrivate = Boolean(response.headers.get("Cache-Control")?.includes("no-store"));
  return { status: response.status, text: await response.text(), isPrivate };
}

/** Undefined if what is drawn from these replies is not to be kept. */
function keyOf(address: string, calls: Calls, replies: Reply[]): string | undefined {
  if (replies.some(({ status, isPrivate }) => status !== 200 || isPrivate)) return undefined;
  return digest([address, ...calls.map(([path], place) => `${path}\n${replies[place]?.text}`)].join("\0"));
}

/** `draw` must make its calls through the transport that it is given. What is not a page passes through. */
export async function keptOrDrawn(
  address: string,
  transport: Transport,
  draw: (transport: Transport) => Promise<BlankPage | Response>,
): Promise<BlankPage | Response> {
  // No call is made twice, since a search that finds nothing is counted.
  const asked = new Map<string, Promise<Reply>>();
  const ask = ([path, call]: Calls[number]): Promise<Reply> =>
    asked.get(path) ?? (asked.set(path, read(transport(path, call))).get(path) as Promise<Reply>);
  const keyFor = (calls: Calls): Promise<string | undefined> =>
    Promise.all(calls.map(ask)).then(
      (replies) => keyOf(address, calls, replies),
      // The page's own loaders will meet the failure.
      () => undefined,
    );

  async function drawAndKeep(): Promise<BlankPage | Response> {
    const calls: Calls = [];
    const page = await draw(async (path, call) => {
      calls.push([path, call]);
      const { status, text } = await ask([path, call]);
      return new Response(text, { status });
    });
    if (page instanceof Response || page.status !== 200) return page;
    const key = await keyFor(calls);
    if (key && page.headers.every(([name]) => name !== "set-cookie")) {
      callsOf.set(address, calls);
      // A copy, since zlib's result is a view of a larger buffer.
      drawings.set(key, { ...page, body: new Uint8Array(deflateRawSync(page.body, { level: 3 })) });
    }
    return page;
  }

  const calls = callsOf.get(address) ?? (await underWay.get(address)?.then(() => callsOf.get(address)));
  const key = (calls && (await keyFor(calls))) ?? address;
  if (key !== address && underWay.has(key)) await underWay.get(key);
  const kept = drawings.get(key);
  if (kept) return { ...kept, body: inflateRawSync(kept.body, { chunkSize: 64 * 1024 }) };

  const drawing = drawAndKeep();
  const forget = (): boolean => underWay.delete(key);
  underWay.set(key, drawing.then(forget, forget));
  return drawing;
}
