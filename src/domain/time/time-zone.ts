/** The store's days and clocks are Havana's, wherever it is hosted or read. */
export const HAVANA_TIME_ZONE = "America/Havana";

/** An instant on Havana's clock, in a language or a locale. */
export function formatHavanaTime(instant: Date, locale: string): string {
  const style = { timeZone: HAVANA_TIME_ZONE, dateStyle: "medium", timeStyle: "short" } as const;
  return new Intl.DateTimeFormat(locale === "es" ? "es-CU" : locale, style).format(instant);
}
