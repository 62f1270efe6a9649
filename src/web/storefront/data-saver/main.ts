import { DATA_SAVER_COOKIE } from "#domain/store/cookies.ts";
import { keepPreference, readCookie } from "#web/api/cookies.ts";
import { HEADER_FIXED_AFTER, STATUS_ID } from "../../document/data-saver/page-parts.ts";
import { readOutbox } from "../state/outbox/outbox.ts";
import { followSession } from "../state/session/browser-session.ts";
import { logOutOnDevice } from "../state/session/device-logout.ts";
import { runBuyStepper } from "./buy-stepper.ts";
import { sendCartFormsInPlace } from "./cart-forms.ts";
import { keepCheckoutDraft } from "./checkout-draft.ts";
import { keepListDraft } from "./list-draft.ts";
import { sendFormsInPlace } from "./page-forms.ts";
import { ANSWER_SHOWN } from "./post-form.ts";
import { renewStalePromise } from "./stale-promise.ts";
import { sayWhileInLine } from "./status.ts";
import { keepTabDrafts } from "./tab-drafts.ts";
import { sendUnsentBeforeForms, sendUnsentChanges } from "./unsent-changes.ts";

/** All the script that a page has in data saver. The page works without it. */

/** Only the full storefront can show or send a waiting order, and the shopper must not place it again here. */
function giveWayToWaitingOrder(): void {
  keepPreference(DATA_SAVER_COOKIE, "off");
  if (readCookie(document.cookie, DATA_SAVER_COOKIE) === "off")
    location.replace("/checkout?notice=dataSaverOff");
}

function logOutWithoutWaiting(): void {
  for (const form of document.querySelectorAll<HTMLFormElement>("[action='/logout']")) {
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      // Other forms wait for the cart's unsent changes, which needs a connection.
      event.stopPropagation();
      void logOutOnDevice(form);
    });
  }
}

function fixHeader(): void {
  document
    .querySelector("header [data-fixed]")
    ?.setAttribute("data-fixed", `${scrollY > HEADER_FIXED_AFTER}`);
}

let stopFollowing: (() => void) | undefined;

/** `isAnswer`: the answer to a form has taken the page's place. */
function startPage(isAnswer = false): void {
  stopFollowing?.();
  stopFollowing = followSession(Number(document.getElementById(STATUS_ID)?.dataset.user) || null);
  logOutWithoutWaiting();
  keepCheckoutDraft(isAnswer);
  keepListDraft();
  keepTabDrafts();
}

if (document.getElementById(STATUS_ID)) {
  startPage();
  addEventListener(ANSWER_SHOWN, () => startPage(true));
  if (readOutbox().order) giveWayToWaitingOrder();
  addEventListener("scroll", fixHeader);
  fixHeader();
  sayWhileInLine();
  sendUnsentBeforeForms();
  sendCartFormsInPlace();
  sendFormsInPlace();
  runBuyStepper();
  renewStalePromise();
  void sendUnsentChanges();
}
