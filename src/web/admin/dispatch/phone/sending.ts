import toast from "react-hot-toast/headless";
import { getSessionUser } from "#web/api/accounts.ts";
import { browserApi } from "#web/api/browser-client.ts";
import { ApiError, attempt } from "#web/api/client.ts";
import { isConnectionDown, isNoConnection, setConnectionDown } from "#web/api/connection.ts";
import { documentLanguage } from "#web/i18n/language-choice.ts";
import { isRefusal, within } from "#web/storefront/state/outbox/send-order.ts";
import { postPhoto, postReport } from "./api.ts";
import {
  forgetPhoto,
  isOnItsWay,
  isUnsent,
  moveReport,
  type Photo,
  photosOf,
  type Report,
  reportsOf,
  wordsOf,
} from "./reports.ts";
import { forgetPeopleOf, isSignedIn } from "./saved-sheet.ts";
import { announce } from "./storage.ts";
import { phoneTexts } from "./texts.ts";

/** Tabs need not take turns: each sends the reports in order, and a key counts once. */

const LINE_PATIENCE = 15_000;

let hasSessionEnded = false;

export function isSessionOver(): boolean {
  return hasSessionEnded;
}

function noteSession(isOver: boolean): void {
  if (isOver === hasSessionEnded) return;
  hasSessionEnded = isOver;
  announce();
}

/** Asked before sending, so that with no line a report is known not to have left, and can be undone. */
async function isAnsweredAs(userId: number): Promise<boolean> {
  const user = await within(attempt(getSessionUser(browserApi)), LINE_PATIENCE);
  setConnectionDown(user === undefined || isNoConnection(user));
  if (user === undefined || user instanceof ApiError) return false;
  noteSession(user?.id !== userId);
  return !hasSessionEnded;
}

/** Whether nothing else could be sent either. */
function stopsAll(error: ApiError): boolean {
  if (isNoConnection(error)) setConnectionDown(true);
  if (error.status === 401) noteSession(true);
  return isNoConnection(error) || [401, 429].includes(error.status);
}

async function sendReports(userId: number): Promise<void> {
  // A fault of the store's with one order holds back only that order's later reports.
  const stuck = new Set<number>();
  const next = (): Report | undefined =>
    reportsOf(userId).find((report) => isOnItsWay(report) && !stuck.has(report.orderId));
  if (!next() || !(await isAnsweredAs(userId))) return;
  for (let report = next(); report && isSignedIn(userId); report = next()) {
    const { key, orderId, body } = report;
    moveReport(key, ["waiting"], { state: "tried" });
    const reply = await attempt(postReport(browserApi, report, wordsOf(key)));
    if (!(reply instanceof ApiError)) {
      moveReport(key, ["tried", "refused"], { state: "answered", message: reply.message ?? undefined });
      if (reply.outcome !== "outdated" && ["delivered", "missed"].includes(body.kind))
        forgetPeopleOf(orderId);
    } else if (stopsAll(reply)) return;
    // An earlier try arrived, with a name that has been erased since.
    else if ("key_spent" in reply.body) moveReport(key, ["tried"], { state: "answered" });
    else if (isRefusal(reply)) moveReport(key, ["tried"], { state: "refused", message: causeOf(reply) });
    else stuck.add(orderId);
  }
}

function causeOf({ body, message }: ApiError): string {
  return Object.values(body.errors ?? {})[0]?.[0] ?? message;
}

async function sendPhotos(userId: number): Promise<void> {
  const tried = new Set<string>();
  const next = (): Photo | undefined => {
    const reports = reportsOf(userId);
    const isReady = ({ key }: Photo): boolean => !reports.some((each) => each.key === key && isUnsent(each));
    return photosOf(userId).find((photo) => !tried.has(photo.key) && isReady(photo));
  };
  for (let photo = next(); photo && isSignedIn(userId) && !hasSessionEnded; photo = next()) {
    tried.add(photo.key);
    const reply = await attempt(postPhoto(browserApi, photo));
    if (reply instanceof ApiError && stopsAll(reply)) return;
    if (reply instanceof ApiError && !isRefusal(reply)) continue;
    const cause = reply instanceof ApiError ? causeOf(reply) : reply.message;
    if (cause) toast.error(phoneTexts[documentLanguage()].photoRefused(photo.reference, cause));
    forgetPhoto(photo.key);
  }
}

/** Runs one at a time. All the calls that come during a run share the next. */
function inTurns(run: (userId: number) => Promise<void>): (userId: number) => Promise<void> {
  let last: Promise<void> = Promise.resolve();
  let isQueued = false;
  return (userId) => {
    if (isQueued) return last;
    isQueued = true;
    last = last
      .then(() => {
        isQueued = false;
        return run(userId);
      })
      .catch(console.warn);
    return last;
  };
}

const reportsInTurn = inTurns(sendReports);
const photosInTurn = inTurns(sendPhotos);

/** A photo that is still on its way holds back no later report. */
export async function sendUnsent(userId: number): Promise<void> {
  await reportsInTurn(userId);
  if (!isConnectionDown()) await photosInTurn(userId);
}
