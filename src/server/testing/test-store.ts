import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { getRequestListener, type HttpBindings } from "@hono/node-server";
import { afterAll, inject } from "vitest";
import { createApi } from "#server/app/api.ts";
import { createEmptyStore } from "#server/app/empty-store/create-store.ts";
import { deliverMail } from "#server/app/jobs.ts";
import { openServices } from "#server/app/services.ts";
import type { Services } from "#server/platform/services/services.ts";
import { readConfig } from "../platform/config.ts";
import { clientAddress } from "../platform/http/client-address.ts";
import { createTestDatabase } from "./databases.ts";
import { HttpClient } from "./http-client.ts";
import { type ReceivedMail, readMailbox } from "./mailbox.ts";

export interface TestStore extends Services {
  url: string;
  /** A new person, with these cookies: `{ language: "en", currency: "CUP" }`. */
  visitor(cookies?: Record<string, string>): HttpClient;
  /** Delivers what is queued, then gives every mail this address has had, oldest first. */
  mailbox(address: string): Promise<ReceivedMail[]>;
  /** Moves the store's clock forward. */
  advance(milliseconds: number): void;
}

interface Options {
  /** Fills the database. By default, an empty store. */
  seed?: (services: Services) => Promise<unknown>;
  settings?: Record<string, string>;
}

/** The real API on a database of its own, over HTTP, until the file's tests end. Call it at the top level. */
export async function startTestStore({ seed, settings }: Options = {}): Promise<TestStore> {
  const dataDir = await mkdtemp(join(inject("storesDir"), "store-"));
  const database = await createTestDatabase(dataDir, inject("templateDir"));
  // A busy test holds up both ends, and the server would close an idle connection just as the client reuses it.
  const server = createServer({ keepAliveTimeout: 0 }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  const url = `http://127.0.0.1:${port}`;

  let clockOffset = 0;
  const services = await openServices(
    readConfig({
      DATA_DIR: dataDir,
      DATABASE_URL: database.url,
      PORT: String(port),
      PUBLIC_URL: url,
      LOG_LEVEL: "error",
      // So that no test can reach a real source of rates, or Telegram.
      ELTOQUE_URL: url,
      CENTRAL_BANK_URL: url,
      TELEGRAM_URL: url,
      ...settings,
    }),
    () => new Date(Date.now() + clockOffset),
  );
  await (seed ? seed(services) : services.db.transaction(createEmptyStore));
  const api = createApi(services);
  // As in the running store, the API gets a real Request: the body limit cannot copy the adapter's look-alike.
  const answer = ({ url, method, headers, body }: Request, env: unknown) =>
    api.fetch(new Request(url, { method, headers, body, duplex: "half" } as RequestInit), {
      address: clientAddress((env as HttpBindings).incoming, services.config),
    });
  server.on("request", getRequestListener(answer, { overrideGlobalObjects: false }));

  afterAll(async () => {
    server.close();
    server.closeAllConnections();
    await services.close();
    await database.drop();
    await rm(dataDir, { recursive: true, force: true });
  });

  return {
    ...services,
    url,
    visitor: (cookies) => new HttpClient(url, cookies),
    mailbox: async (address) => {
      await deliverMail(services);
      return readMailbox(dataDir, address);
    },
    advance: (milliseconds) => {
      clockOffset += milliseconds;
    },
  };
}
