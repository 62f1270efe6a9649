import type { ReportInput } from "#contract/admin/dispatch.ts";
import type { Sum } from "#domain/money/sums.ts";
import type { ChangeGiven } from "#domain/orders/tenders.ts";
import { randomKey } from "#web/api/random-key.ts";
import { ADMIN_PREFIX, LASTING_PREFIX } from "#web/storefront/state/session/browser-session.ts";
import { isPastKeeping, SHEET_KEY } from "./saved-sheet.ts";
import { erase, hasUnstored, read, readAll, write } from "./storage.ts";

/**
 * What was done at the door, until the store has it. Each report is an entry of its own, so that two tabs never
 * write over each other. It names nobody, and no logout or time erases it. Names and photos are kept apart.
 */

/** Later releases must go on reading what is stored under these. */
const REPORT = `${LASTING_PREFIX}report-`;
const WORDS = `${ADMIN_PREFIX}words-`;
const PHOTO = `${ADMIN_PREFIX}photo-`;

type WithoutTimes<Input> = Input extends unknown ? Omit<Input, "happened_at" | "sent_at"> : never;
export type ReportBody = WithoutTimes<ReportInput>;

/** What the courier typed about people. */
export interface Words {
  received_by?: string;
  note?: string;
}

export interface Deed {
  orderId: number;
  reference: string;
  body: ReportBody;
  /** As the phone worked it out: what it pays of the order, and the cash that it leaves in the courier's hands. */
  money?: { value: number; cash: Sum[]; change: Omit<ChangeGiven, "rate">[] };
}

export interface Report extends Deed {
  key: string;
  userId: number;
  /** Its place in the queue. The clock may be put back. */
  turn: number;
  happenedAt: number;
  /** `tried` may have arrived. `counted` is on the sheet, and stays only until its message is read. */
  state: "waiting" | "tried" | "refused" | "answered" | "counted";
  message?: string;
}

interface Personal {
  userId: number;
  savedAt: number;
}

export interface Photo extends Personal {
  /** Its report's. */
  key: string;
  orderId: number;
  reference: string;
  /** A `data:` address. */
  picture: string;
}

const valuesUnder = <Value>(prefix: string): Value[] => readAll<Value>(prefix).map(([, value]) => value);

export function isOnItsWay({ state }: Report): boolean {
  return state === "waiting" || state === "tried";
}

export function isUnsent(report: Report): boolean {
  return isOnItsWay(report) || report.state === "refused";
}

export function everyonesReports(): Report[] {
  return valuesUnder<Report>(REPORT).sort((a, b) => a.turn - b.turn);
}

export function reportsOf(userId: number): Report[] {
  return everyonesReports().filter((report) => report.userId === userId);
}

export function photosOf(userId: number): Photo[] {
  return valuesUnder<Photo>(PHOTO).filter((photo) => photo.userId === userId);
}

export function wordsOf(key: string): Words {
  return read<{ words: Words }>(WORDS + key)?.words ?? {};
}

const photoKeys = (): string[] => readAll(PHOTO).map(([key]) => key);

function store(report: Report): void {
  write(REPORT + report.key, report, () => [...photoKeys(), SHEET_KEY]);
}

export function addReport(userId: number, deed: Deed, words: Words): Report {
  const turn = Math.max(0, ...everyonesReports().map((report) => report.turn)) + 1;
  const report: Report = {
    ...deed,
    key: randomKey(),
    userId,
    turn,
    happenedAt: Date.now(),
    state: "waiting",
  };
  // First, or another tab might send the report without them.
  if (Object.values(words).some(Boolean))
    write(WORDS + report.key, { userId, savedAt: report.happenedAt, words }, photoKeys);
  store(report);
  return report;
}

export function addPhoto({ key, userId, orderId, reference, happenedAt }: Report, picture: string): void {
  write(PHOTO + key, { key, userId, orderId, reference, savedAt: happenedAt, picture } satisfies Photo);
}

export function forgetPhoto(key: string): void {
  erase(PHOTO + key);
}

/** Unless it has moved on from those states meanwhile, as in another tab. */
export function moveReport(
  key: string,
  from: Report["state"][],
  to: Pick<Report, "state" | "message">,
): void {
  const report = read<Report>(REPORT + key);
  if (!report || !from.includes(report.state)) return;
  store({ ...report, message: undefined, ...to });
  if (to.state === "answered") erase(WORDS + key);
}

/** Takes back a report that the store does not have, with all that goes with it. */
export function withdrawReport(key: string): void {
  const state = read<Report>(REPORT + key)?.state;
  if (state === "waiting" || state === "refused")
    for (const kind of [REPORT, WORDS, PHOTO]) erase(kind + key);
}

/** The courier has read the store's answer. */
export function dismissMessage(key: string): void {
  if (read<Report>(REPORT + key)?.state === "counted") erase(REPORT + key);
  else moveReport(key, ["answered"], { state: "answered" });
}

/** The sheet now shows these reports by itself. */
export function noteCounted(reports: Report[]): void {
  for (const { key, state, message } of reports) {
    if (state !== "answered") continue;
    if (message) moveReport(key, ["answered"], { state: "counted", message });
    else erase(REPORT + key);
  }
}

export function dropOldDetails(): void {
  for (const [key, { savedAt }] of [...readAll<Personal>(WORDS), ...readAll<Personal>(PHOTO)])
    if (isPastKeeping(savedAt)) erase(key);
}

export function isAnythingUnstored(userId: number): boolean {
  return hasUnstored(PHOTO) || (hasUnstored(REPORT) && reportsOf(userId).some(isUnsent));
}
