import { readFile } from "node:fs/promises";
import type { Work } from "./works.ts";

const CONNECTIONS = 16;

export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? Number.NaN;
}

export async function millisecondsOf(work: Work): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

/** Each connection starts the work again as soon as it ends. One failure fails the run. */
export async function underLoad(work: Work, seconds: number): Promise<{ rate: number; p99: number }> {
  const started = performance.now();
  const waits: number[] = [];
  async function keepWorking(): Promise<void> {
    while (performance.now() - started < seconds * 1000) waits.push(await millisecondsOf(work));
  }
  await Promise.all(Array.from({ length: CONNECTIONS }, keepWorking));
  return { rate: (1000 * waits.length) / (performance.now() - started), p99: percentile(waits, 0.99) };
}

/** Linux keeps a process's highest memory use. Elsewhere there is no figure. */
export async function peakMegabytes(pid: number | undefined): Promise<number> {
  const status = await readFile(`/proc/${pid}/status`, "utf8").catch(() => "");
  return Math.round(Number(/VmHWM:\s*(\d+)/.exec(status)?.[1]) / 1024);
}

/** Of all a process's threads, on Linux, which counts it in hundredths of a second. */
export async function processorMilliseconds(pid: number | undefined): Promise<number> {
  const fields = (await readFile(`/proc/${pid}/stat`, "utf8").catch(() => "")).split(") ")[1]?.split(" ");
  return 10 * (Number(fields?.[11]) + Number(fields?.[12]));
}

export const verdict = (isMet: boolean): string => (isMet ? "met" : "MISSED");

/** In Markdown. */
export function printTable(headings: string[], rows: (string | number)[][]): void {
  const cells = [headings, ...rows].map((row) => row.map((cell) => cell.toLocaleString("en")));
  const widths = headings.map((_, column) => Math.max(...cells.map((row) => row[column]?.length ?? 0)));
  cells.splice(
    1,
    0,
    widths.map((width) => "-".repeat(width)),
  );
  const lines = cells.map(
    (row) => `| ${widths.map((width, column) => (row[column] ?? "").padEnd(width)).join(" | ")} |`,
  );
  console.log(`\n${lines.join("\n")}\n`);
}
