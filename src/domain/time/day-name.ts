/** A day as people say it: "viernes, 8 de enero". Needs no time zone, since a day has none. */
export function formatDay(day: string, language: string): string {
  const style = { timeZone: "UTC", weekday: "long", day: "numeric", month: "long" } as const;
  return new Date(day).toLocaleDateString(language, style);
}
