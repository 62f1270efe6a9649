import type { Localized } from "../text/language.ts";
import { type Quote, type RateFailure, type RateSource, showQuote, twoReadings } from "./rates.ts";

export const SOURCE_NAMES: Record<RateSource, Localized> = {
  eltoque: { es: "elTOQUE", en: "elTOQUE" },
  central_bank: { es: "Banco Central", en: "Central Bank" },
};

const FAILURES: Record<RateFailure, Localized> = {
  unreachable: {
    es: "no responde, o su respuesta no se entiende",
    en: "does not answer, or its reply makes no sense",
  },
  refused: { es: "no acepta el acceso de la tienda", en: "does not accept the store's access" },
  missing: { es: "respondió sin esta tasa", en: "answered without this rate" },
};

/** What the owner is told, by mail and on the screen. `problem.quote` is the rate that jumped. */
export function explainRateProblem(
  source: RateSource,
  problem: { kind: RateFailure | "jump"; quote: Quote | null },
  current: Quote,
): Localized {
  const { es, en } = SOURCE_NAMES[source];
  const offered = showQuote(problem.quote ?? current);
  const cause =
    problem.kind === "jump"
      ? {
          es: `da ${offered}, un salto mayor que el permitido`,
          en: `gives ${offered}, a larger jump than allowed`,
        }
      : FAILURES[problem.kind];
  return {
    es: `${es} ${cause.es}. La tienda sigue con ${showQuote(current)}.`,
    en: `${en} ${cause.en}. The store stays at ${showQuote(current)}.`,
  };
}

/** Why a rate that has two readings is refused, or null for a clear rate. */
export function explainTwoReadings(typed: string): Localized | null {
  const readings = twoReadings(typed);
  return (
    readings && {
      es: `${typed} se puede leer de dos maneras. Escribe ${readings.thousands} si son miles, o ${readings.decimal} si son decimales.`,
      en: `${typed} can be read in two ways. Type ${readings.thousands} for thousands, or ${readings.decimal} for decimals.`,
    }
  );
}
