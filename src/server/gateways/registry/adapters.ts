import type { z } from "zod";
import type { GatewayKind } from "#domain/orders/payment-kinds.ts";
import type { Config } from "#server/platform/config.ts";
import { oncePer } from "#server/platform/memo.ts";
import type { Services } from "#server/platform/services/services.ts";
import type { TokenCache } from "../access-tokens.ts";
import type { AdapterContext } from "../adapter.ts";
import { TIMEOUT_MS } from "../connection.ts";
import { createEnzona, enzonaSettings } from "../enzona/adapter.ts";
import type { Gateway } from "../gateway.ts";
import { createQvapay, qvapaySettings } from "../qvapay/adapter.ts";
import {
  SIMULATED_MERCHANT,
  type Simulation,
  simulationOf,
  simulatorBaseUrl,
} from "../simulation/simulation.ts";
import { createTransfermovil, transfermovilSettings } from "../transfermovil/adapter.ts";
import { createTropipay, tropipaySettings } from "../tropipay/adapter.ts";

/** What a payment form of each kind stores. */
export const GATEWAY_SETTINGS: Record<GatewayKind, z.ZodObject> = {
  transfermovil: transfermovilSettings,
  enzona: enzonaSettings,
  tropipay: tropipaySettings,
  qvapay: qvapaySettings,
};

interface Adapter {
  open(settings: unknown, context: AdapterContext): Gateway | null;
  openSimulated(baseUrl: string, context: AdapterContext): Gateway;
}

function adapter<Settings extends { base_url: string }>(
  schema: z.ZodType<Settings>,
  create: (settings: Settings, context: AdapterContext) => Gateway,
  simulated: (base_url: string) => NoInfer<Settings>,
): Adapter {
  return {
    open(settings, context) {
      const result = schema.safeParse(settings);
      return result.success ? create(result.data, context) : null;
    },
    // Not through the schema: the store may listen on an address of this machine that is not loopback.
    openSimulated: (baseUrl, context) => create(simulated(baseUrl), context),
  };
}

const { id, number, secret } = SIMULATED_MERCHANT;

const ADAPTERS: Record<GatewayKind, Adapter> = {
  transfermovil: adapter(transfermovilSettings, createTransfermovil, (base_url) => ({
    username: id,
    seed: secret,
    source: number,
    base_url,
  })),
  enzona: adapter(enzonaSettings, createEnzona, (base_url) => ({
    consumer_key: id,
    consumer_secret: secret,
    merchant_uuid: number,
    base_url,
  })),
  tropipay: adapter(tropipaySettings, createTropipay, (base_url) => ({
    client_id: id,
    client_secret: secret,
    base_url,
  })),
  qvapay: adapter(qvapaySettings, createQvapay, (base_url) => ({ app_id: id, app_secret: secret, base_url })),
};

const tokensOf = oncePer<Config, TokenCache>(() => new Map());

/** QvaPay keeps the return address in the merchant's account, not in the invoice. This stands in for setting it. */
function withReturnAddress(gateway: Gateway, simulation: Simulation): Gateway {
  return {
    ...gateway,
    async start(request) {
      const started = await gateway.start(request);
      const { returnUrl } = request;
      if (simulation.isStoreUrl(returnUrl)) await simulation.charges.amend(started.gatewayId, { returnUrl });
      return started;
    },
  };
}

/**
 * Null when the settings are incomplete. `{ simulated: true }` aims the same adapter at this process's
 * simulator, in a demo store only. It does no I/O.
 */
export function openGateway(
  services: Services,
  kind: GatewayKind,
  settings: Record<string, unknown>,
  isDemo: boolean,
  timeoutMs: number = TIMEOUT_MS,
): Gateway | null {
  const context = { now: services.now, timeoutMs, tokens: tokensOf(services.config) };
  if (settings.simulated !== true) return ADAPTERS[kind].open(settings, context);
  if (!isDemo) return null;
  const gateway = ADAPTERS[kind].openSimulated(simulatorBaseUrl(services.config, kind), context);
  return kind === "qvapay" ? withReturnAddress(gateway, simulationOf(services, kind)) : gateway;
}
