import { createHash } from "node:crypto";
import { AwsClient } from "aws4fetch";
import pRetry from "p-retry";
import type { BucketSettings } from "../config.ts";
import { Outage, rootCause } from "../outage.ts";
import { type Originals, PICTURE_NAME } from "./originals.ts";

const READ_MS = 10_000;
const WRITE_MS = 30_000;
/** Pauses that double, and add up to 1.5 to 3 s. Any call can be repeated: a name never gets other content. */
const RETRYING = { retries: 4, minTimeout: 100, randomize: true };

/** The bucket's server is there, and says that the settings are wrong. */
export class BucketRefused extends Outage {}

const ADVICE: Record<string, string> = {
  NoSuchBucket: "Create the bucket, or correct S3_URL.",
  InvalidAccessKeyId: "Check S3_ACCESS_KEY_ID.",
  SignatureDoesNotMatch: "Check S3_SECRET_ACCESS_KEY and S3_REGION.",
  AccessDenied: "The key must be allowed to list, read and write.",
  RequestTimeTooSkewed: "Set this machine's clock.",
};

export interface Bucket extends Originals {
  /** Throws unless the bucket can be listed with these settings. */
  check(): Promise<void>;
}

/** The text of each such element. Names, tokens and codes have nothing in them that XML escapes. */
function elements(xml: Buffer, name: string): string[] {
  return [...xml.toString().matchAll(new RegExp(`<${name}>([^<]*)</${name}>`, "g"))].map(
    ([, text = ""]) => text,
  );
}

/** Only the error's code is quoted: the rest of the reply may repeat the credentials. */
function failure(status: number, reply: Buffer): Outage {
  const code = /^\w+$/.exec(elements(reply, "Code")[0] ?? "")?.[0] ?? `HTTP ${status}`;
  const message = `The picture store that S3_URL names answered ${code}.`;
  // S3 answers RequestTimeout, with a 400, to an upload that stalled.
  if (status >= 500 || status === 429 || code === "RequestTimeout") return new Outage(message);
  return new BucketRefused(`${message} ${ADVICE[code] ?? "Check S3_URL and S3_REGION."}`);
}

function unanswered(error: unknown): Outage {
  return new Outage(`The picture store that S3_URL names does not answer: ${rootCause(error)}.`);
}

export function originalsInBucket({ url, ...credentials }: BucketSettings): Bucket {
  const signer = new AwsClient({ ...credentials, service: "s3" });
  const { origin, pathname } = new URL(url);
  const [bucket, ...folders] = pathname.split("/").filter(Boolean);
  const prefix = folders.map((folder) => `${folder}/`).join("");

  /** Null when the bucket has no such key. */
  async function sendOnce(
    method: string,
    path: string,
    signal: AbortSignal,
    content?: Uint8Array,
  ): Promise<Buffer | null> {
    const request = await signer.sign(`${origin}/${bucket}${path}`, {
      method,
      body: content && new Uint8Array(content),
      headers: {
        "X-Amz-Content-Sha256": createHash("sha256")
          .update(content ?? "")
          .digest("hex"),
      },
    });
    const response = await fetch(request, { redirect: "manual", signal });
    const reply = Buffer.from(await response.arrayBuffer());
    if (response.ok) return reply;
    if (response.status === 404 && (method === "HEAD" || elements(reply, "Code")[0] === "NoSuchKey"))
      return null;
    throw failure(response.status, reply);
  }

  /** aws4fetch's own `fetch` retries no lost connection, and its time limit is lost to garbage collection. */
  async function send(method: string, path: string, content?: Uint8Array): Promise<Buffer | null> {
    const signal = AbortSignal.timeout(content ? WRITE_MS : READ_MS);
    try {
      return await pRetry(() => sendOnce(method, path, signal, content), {
        ...RETRYING,
        signal,
        shouldRetry: ({ error }) => !(error instanceof BucketRefused),
      });
    } catch (error) {
      throw error instanceof Outage ? error : unanswered(error);
    }
  }

  async function listPage(query: Record<string, string>): Promise<Buffer> {
    const page = await send("GET", `?${new URLSearchParams({ "list-type": "2", prefix, ...query })}`);
    if (page?.includes("<ListBucketResult")) return page;
    throw new BucketRefused("What S3_URL names is not a bucket of an S3-compatible store.");
  }

  return {
    check: async () => void (await listPage({ "max-keys": "1" })),
    has: async (name) => (await send("HEAD", `/${prefix}${name}`)) !== null,
    read: (name) => send("GET", `/${prefix}${name}`),
    write: async (name, content) => void (await send("PUT", `/${prefix}${name}`, content)),

    async list() {
      const names: string[] = [];
      let token: string | undefined;
      do {
        const page = await listPage(token ? { "continuation-token": token } : {});
        names.push(...elements(page, "Key").map((key) => key.slice(prefix.length)));
        [token] = elements(page, "NextContinuationToken");
      } while (token);
      return names.filter((name) => PICTURE_NAME.test(name));
    },
  };
}
