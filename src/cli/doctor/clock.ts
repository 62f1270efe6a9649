import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { MINUTE } from "#domain/time/durations.ts";
import { describeSpan, type Finding, mend, ok, PATIENCE_MS, unknown } from "./finding.ts";

/** Another clock, or a time that must have passed. */
export interface Witness {
  name: string;
  /** In milliseconds, how far ahead of this machine's clock it is. */
  ahead: number | null | undefined;
  /** A `past` time shows only a clock that is behind. A `clock` may be this machine's own, so its agreement proves nothing. */
  kind: "past" | "clock" | "another machine's clock";
}

const TOLERANCE = MINUTE;
const KEEP_IN_TIME =
  'Run "sudo timedatectl set-ntp true", or install chrony, with a time server that this network reaches.';

/** Null where systemd does not say. */
export async function isSystemInSync(): Promise<boolean | null> {
  const args = ["show", "--property=NTPSynchronized", "--value"];
  const said = await promisify(execFile)("timedatectl", args, { timeout: PATIENCE_MS }).catch(() => null);
  return { yes: true, no: false }[said?.stdout.trim() ?? ""] ?? null;
}

function objection({ name, ahead, kind }: Witness): Finding[] {
  if (!ahead || (kind === "past" ? ahead : Math.abs(ahead)) <= TOLERANCE) return [];
  const text = `This machine's clock is ${describeSpan(ahead)} ${ahead > 0 ? "behind" : "ahead of"} ${name}.`;
  return [mend(text, kind === "past" ? KEEP_IN_TIME : `${KEEP_IN_TIME} Do so on both machines.`)];
}

export function checkClock(witnesses: Witness[], isInSync: boolean | null): Finding[] {
  const faults = witnesses.flatMap(objection);
  if (isInSync === false)
    faults.push(mend("The system says that its clock follows no time server.", KEEP_IN_TIME));
  if (faults.length > 0) return faults;
  if (isInSync) return [ok("The system says that its clock follows a time server.")];
  const other = witnesses.find(
    ({ kind, ahead }) => kind === "another machine's clock" && Number.isFinite(ahead),
  );
  if (other) return [ok(`This machine's clock agrees with ${other.name}.`)];
  const now = new Date().toISOString().slice(0, 16).replace("T", " ");
  return [unknown(`Nothing here contradicts the clock, or confirms it. See that it is ${now} UTC.`)];
}
