import type { Context, Hono } from "hono";
import type { z } from "zod";
import type { GatewayKind } from "#domain/orders/payment-kinds.ts";
import { type Config, localUrl } from "#server/platform/config.ts";
import { oncePer, remember } from "#server/platform/memo.ts";
import type { Services } from "#server/platform/services/services.ts";
import { newToken } from "#server/platform/tokens.ts";
import { chargesOf, MAX_REMEMBERED, type SimulatedCharge, type SimulatedCharges } from "./charges.ts";

/** The one merchant that the simulators know. No one outside this process can call them as that merchant. */
export const SIMULATED_MERCHANT: { id: string; number: string; secret: string } = {
  id: "jabita-demo",
  number: "70014",
  secret: newToken(),
};

export const TOKEN_SECONDS = 3600;

/** What one gateway's simulator remembers, and what it knows of the store. */
export interface Simulation {
  charges: SimulatedCharges;
  /** A token is good in this process alone, which is the only one that its adapters call. */
  issueToken(): string;
  acceptsToken(authorization: string | undefined): boolean;
  /** The only addresses that a simulator sends a buyer or a notice to. */
  isStoreUrl(url: string): boolean;
  pageOf(id: string): string;
  now(): Date;
}

/** One gateway's side of the conversation. It shares no signing or formatting code with the adapter. */
export interface Simulator {
  name: string;
  /** The gateway's HTTP, from its base address on. */
  routes: Hono;
  /** The state in which the buyer's payment leaves a charge. */
  stateWhenPaid: "confirmed" | "paid";
  /** Whether a buyer can try the same charge again after a failure. */
  allowsRetry: boolean;
  noticeOf(charge: SimulatedCharge): { body: string; headers?: Record<string, string> } | null;
}

/** The buyer's page for a charge. For Transfermóvil it stands in for the app. */
export function simulatorPage(config: Config, kind: GatewayKind, gatewayId: string): string {
  return `${config.publicUrl}/simulators/${kind}/pay/${encodeURIComponent(gatewayId)}`;
}

/** What an adapter takes as its `base_url`. */
export function simulatorBaseUrl({ host, port }: Config, kind: GatewayKind): string {
  return `${localUrl(host, port)}/simulators/${kind}/api`;
}

/** A request's JSON body, if it is declared as such and has that shape. */
export async function jsonBody<Body>(c: Context, schema: z.ZodType<Body>): Promise<Body | undefined> {
  if (!c.req.header("Content-Type")?.startsWith("application/json")) return undefined;
  return schema.safeParse(await c.req.json().catch(() => undefined)).data;
}

function createSimulation({ config, db, now }: Services, kind: GatewayKind): Simulation {
  const tokenExpiries = new Map<string, number>();
  return {
    charges: chargesOf(db, kind),
    now,
    issueToken() {
      const token = newToken();
      tokenExpiries.set(`Bearer ${token}`, now().getTime() + TOKEN_SECONDS * 1000);
      const [oldest = ""] = tokenExpiries.keys();
      if (tokenExpiries.size > MAX_REMEMBERED) tokenExpiries.delete(oldest);
      return token;
    },
    acceptsToken: (authorization = "") => now().getTime() < (tokenExpiries.get(authorization) ?? 0),
    isStoreUrl: (url) =>
      [config.publicUrl, localUrl(config.host, config.port)].some((origin) => url.startsWith(`${origin}/`)),
    pageOf: (id) => simulatorPage(config, kind, id),
  };
}

// Kept by the configuration, which copies of one `Services` share.
const simulationsOf = oncePer<Config, Map<GatewayKind, Simulation>>(() => new Map());

export function simulationOf(services: Services, kind: GatewayKind): Simulation {
  return remember(simulationsOf(services.config), kind, () => createSimulation(services, kind));
}
