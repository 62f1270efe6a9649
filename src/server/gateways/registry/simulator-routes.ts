import { Hono } from "hono";
import { HTTPException } from "hono/http-exception";
import { GATEWAY_KINDS, type GatewayKind } from "#domain/orders/payment-kinds.ts";
import { MAX_BODY_BYTES } from "#domain/store/limits.ts";
import { type Api, limitBody } from "#server/platform/http/api.ts";
import { httpMessages } from "#server/platform/http/messages.ts";
import { Refusal } from "#server/platform/http/refusal.ts";
import type { Services } from "#server/platform/services/services.ts";
import { simulateEnzona } from "../enzona/simulator.ts";
import { simulateQvapay } from "../qvapay/simulator.ts";
import { buyerRoutes } from "../simulation/buyer-routes.ts";
import { type Simulation, type Simulator, simulationOf } from "../simulation/simulation.ts";
import { simulateTransfermovil } from "../transfermovil/simulator.ts";
import { simulateTropipay } from "../tropipay/simulator.ts";

const SIMULATORS: Record<GatewayKind, (simulation: Simulation) => Simulator> = {
  transfermovil: simulateTransfermovil,
  enzona: simulateEnzona,
  tropipay: simulateTropipay,
  qvapay: simulateQvapay,
};

function notFound(): never {
  throw new Refusal(404, httpMessages.notFound);
}

/** The simulators are a separate app, outside the store's API. Only a demo store has them. */
export function simulatorRoutes(api: Api, services: Services, isDemo: () => Promise<boolean>): void {
  const app = new Hono().basePath("/simulators");
  app.use(limitBody(MAX_BODY_BYTES));
  for (const kind of GATEWAY_KINDS) {
    const simulation = simulationOf(services, kind);
    const simulator = SIMULATORS[kind](simulation);
    app.route(`/${kind}/api`, simulator.routes);
    app.route(`/${kind}/pay`, buyerRoutes(services, simulation, simulator));
  }
  app.notFound(notFound);
  app.onError((error) => {
    if (error instanceof HTTPException) return error.getResponse();
    throw error;
  });

  api.all("/simulators/*", async (c) => ((await isDemo()) ? app.fetch(c.req.raw) : notFound()));
}
