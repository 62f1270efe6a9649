import { z } from "zod";
import { type RateFailure, type RateSource, readRate } from "#domain/money/rates.ts";
import { readReply, send, TIMEOUT_MS } from "#server/gateways/connection.ts";
import { GatewayFailure } from "#server/gateways/gateway.ts";
import type { Services } from "#server/platform/services/services.ts";

/** The pesos that one unit of each currency costs, by its code. */
export type PesoPrices = Map<string, string>;

type Figures = [code: string, pesos: unknown][];

const SOURCES: Record<RateSource, { path: string; figures: z.ZodType<Figures> }> = {
  eltoque: {
    path: "/v1/trmi",
    // elTOQUE calls the euro ECU.
    figures: z
      .object({ tasas: z.record(z.string(), z.unknown()) })
      .transform(
        ({ tasas }): Figures =>
          Object.entries(tasas).map(([code, pesos]) => [code === "ECU" ? "EUR" : code, pesos]),
      ),
  },
  central_bank: {
    path: "/v1/tasas-de-cambio/activas",
    // Of the bank's three rates, only this one floats. The yen is quoted the other way round.
    figures: z
      .object({
        tasas: z.array(z.object({ codigoMoneda: z.string(), tasaEspecial: z.unknown().optional() })),
      })
      .transform(
        ({ tasas }): Figures =>
          tasas
            .filter((rate) => rate.codigoMoneda !== "JPY")
            .map((rate) => [rate.codigoMoneda, rate.tasaEspecial]),
      ),
  },
};

/** A figure that is not a rate is left out. Decimals past the tenth are a float's noise. */
function pesoPrices(figures: Figures): PesoPrices {
  const prices: PesoPrices = new Map();
  for (const [code, figure] of figures) {
    const rate = typeof figure === "object" ? null : readRate(String(figure).replace(/(\.\d{10})\d+$/, "$1"));
    if (rate) prices.set(code, rate);
  }
  return prices.set("CUP", "1");
}

export async function askSource(
  { config, log }: Services,
  source: RateSource,
  token: string | null,
): Promise<PesoPrices | RateFailure> {
  const endpoint = { name: source, baseUrl: config.rateSourceUrls[source], timeoutMs: TIMEOUT_MS };
  const { path, figures } = SOURCES[source];
  try {
    const headers: Record<string, string> = token ? { Authorization: `Bearer ${token}` } : {};
    const reply = await send(endpoint, { method: "GET", path, headers });
    if (reply.status === 401 || reply.status === 403) return "refused";
    return pesoPrices(readReply(endpoint, reply, figures));
  } catch (error) {
    if (!(error instanceof GatewayFailure)) throw error;
    log.warn({ cause: error.message }, "exchange rates could not be read");
    return "unreachable";
  }
}
