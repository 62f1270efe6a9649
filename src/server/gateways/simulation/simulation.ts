import type { Context, Hono } from "hono";
import type { z } from "zod";
import { type Config, localUrl } from "../../platform/config.ts";
import { newToken } from "../../platform/tokens.ts";
import type { Services } from "../../services.ts";
import type { GatewayKind } from "../gateway.ts";

/** The one merchant that the simulators know. No one outside this process can call them as that merchant. */
export const SIMULATED_MERCHANT: { id: string; number: string; secret: string } = {
  id: "jabita-demo",
  number: "70014",
  secret: newToken(),
};

/** How many charges, and how many tokens, each simulator remembers. */
export const MAX_REMEMBERED = 1000;
export const TOKEN_SECONDS = 3600;

export interface SimulatedCharge {
  id: string;
  externalId: string;
  description: string;
  /** In minor units: what was asked, and then what was paid. */
  amount: number;
  currency: string;
  /** "confirmed" is paid by the buyer and not yet completed by the store. */
  state: "open" | "confirmed" | "paid" | "failed";
  /** The bank's number for the latest try. */
  operation?: string;
  /** Whether the store has answered a notice. */
  isAcknowledged?: boolean;
  expiresAt?: number;
  noticeUrl?: string;
  returnUrl?: string;
  cancelUrl?: string;
}

/** What one gateway's simulator remembers, and what it knows of the store. */
export interface Simulation {
  /** The least recently changed first. */
  charges: ReadonlyMap<string, SimulatedCharge>;
  keep(charge: SimulatedCharge): SimulatedCharge;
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

function remember<Value>(memory: Map<string, Value>, key: string, value: Value): Value {
  memory.delete(key);
  memory.set(key, value);
  const [oldest = key] = memory.keys();
  if (memory.size > MAX_REMEMBERED) memory.delete(oldest);
  return value;
}

function createSimulation({ config, now }: Services, kind: GatewayKind): Simulation {
  const charges = new Map<string, SimulatedCharge>();
  const tokenExpiries = new Map<string, number>();
  return {
    charges,
    now,
    keep: (charge) => remember(charges, charge.id, charge),
    issueToken() {
      const token = newToken();
      remember(tokenExpiries, `Bearer ${token}`, now().getTime() + TOKEN_SECONDS * 1000);
      return token;
    },
    acceptsToken: (authorization = "") => now().getTime() < (tokenExpiries.get(authorization) ?? 0),
    isStoreUrl: (url) =>
      [config.publicUrl, localUrl(config.host, config.port)].some((origin) => url.startsWith(`${origin}/`)),
    pageOf: (id) => simulatorPage(config, kind, id),
  };
}

// By the configuration, which copies of one `Services` share.
const simulations = new WeakMap<Config, Partial<Record<GatewayKind, Simulation>>>();

export function simulationOf(services: Services, kind: GatewayKind): Simulation {
  const known = simulations.get(services.config) ?? {};
  simulations.set(services.config, known);
  known[kind] ??= createSimulation(services, kind);
  return known[kind];
}
