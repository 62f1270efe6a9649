export type Finding =
  /** `unknown` could not be checked from here, and the text says why. */
  { state: "ok" | "unknown"; text: string } | { state: "mend"; text: string; remedy: string };

export const ok = (text: string): Finding => ({ state: "ok", text });
export const unknown = (text: string): Finding => ({ state: "unknown", text });
export const mend = (text: string, remedy: string): Finding => ({ state: "mend", text, remedy });

/** How long anything that the doctor asks may take to answer. */
export const PATIENCE_MS = 5000;

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

export function describeSpan(milliseconds: number): string {
  const minutes = Math.round(Math.abs(milliseconds) / 60_000);
  if (minutes < 120) return counted(minutes, "minute");
  return minutes < 48 * 60
    ? counted(Math.round(minutes / 60), "hour")
    : counted(Math.round(minutes / 1440), "day");
}
