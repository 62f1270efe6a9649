import { lookup } from "node:dns";
import { get as getHttp, type IncomingMessage } from "node:http";
import { get as getHttps } from "node:https";
import { isIP, type LookupFunction } from "node:net";
import { MAX_PICTURE_BYTES } from "#domain/catalog/product-limits.ts";
import type { Localized } from "#domain/text/language.ts";
import { MAX_PICTURE_REDIRECTS, MAX_PICTURE_SECONDS } from "../common/limits.ts";
import { pictureMessages } from "../common/messages.ts";
import { webAddress } from "../planning/picture-addresses.ts";
import { isPublicAddress } from "./public-address.ts";

export interface DownloadPolicy {
  /** Asked about every IP address before connecting to it. */
  allows(address: string): boolean;
  timeoutMs: number;
}

export const PUBLIC_INTERNET: DownloadPolicy = {
  allows: isPublicAddress,
  timeoutMs: MAX_PICTURE_SECONDS * 1000,
};

export class DownloadFailed extends Error {
  readonly reason: Localized;

  constructor(reason: Localized) {
    super(reason.en);
    this.reason = reason;
  }
}

const REDIRECTS = [301, 302, 303, 307, 308];

/** The body at that address. Throws DownloadFailed. */
export async function download(
  address: string,
  policy: DownloadPolicy,
  stopping?: AbortSignal,
): Promise<Buffer> {
  const timeout = AbortSignal.timeout(policy.timeoutMs);
  const signal = stopping ? AbortSignal.any([timeout, stopping]) : timeout;
  try {
    let url = webAddress(address);
    for (let redirects = 0; redirects <= MAX_PICTURE_REDIRECTS; redirects++) {
      if (!url) throw new DownloadFailed(pictureMessages.notAnAddress);
      const response = await request(url, policy, signal);
      const { statusCode = 0, headers } = response;
      if (statusCode === 200) return await readBody(response);
      response.destroy();
      if (!REDIRECTS.includes(statusCode) || !headers.location) {
        throw new DownloadFailed(pictureMessages.failed(`HTTP ${statusCode}`));
      }
      url = webAddress(headers.location, url);
    }
    throw new DownloadFailed(pictureMessages.tooManyRedirects);
  } catch (error) {
    if (error instanceof DownloadFailed) throw error;
    if (timeout.aborted) throw new DownloadFailed(pictureMessages.tooSlow);
    throw new DownloadFailed(pictureMessages.failed((error as NodeJS.ErrnoException).code ?? String(error)));
  }
}

function request(url: URL, policy: DownloadPolicy, signal: AbortSignal): Promise<IncomingMessage> {
  // Node skips the lookup for a host that is already an IP address.
  const host = url.hostname.replace(/^\[|\]$/g, "");
  if (isIP(host) && !policy.allows(host)) throw new DownloadFailed(pictureMessages.privateAddress);
  const headers = { Accept: "image/*", "User-Agent": "Jabita" };
  return new Promise((resolve, reject) => {
    const get = url.protocol === "https:" ? getHttps : getHttp;
    get(url, { agent: false, lookup: checkedLookup(policy), headers, signal }, resolve).on("error", reject);
  });
}

/** The socket connects to the very addresses that were checked, so a name cannot change its answer in between. */
function checkedLookup(policy: DownloadPolicy): LookupFunction {
  return (hostname, options, done) => {
    lookup(hostname, { ...options, all: true }, (error, found) => {
      if (error) return done(error, []);
      const allowed = found.filter(({ address }) => policy.allows(address));
      const [first] = allowed;
      if (!first) done(new DownloadFailed(pictureMessages.privateAddress), []);
      else if (options.all) done(null, allowed);
      else done(null, first.address, first.family);
    });
  };
}

async function readBody(response: IncomingMessage): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of response as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > MAX_PICTURE_BYTES) throw new DownloadFailed(pictureMessages.tooLarge);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
