import { CSRF_COOKIE, CSRF_HEADER, LOGGED_OUT_COOKIE } from "#domain/store/cookies.ts";
import { LINE_HEADER } from "#domain/store/waiting-line.ts";
import { keepPreference, readCookie } from "#web/api/cookies.ts";
import { timeLimit } from "#web/api/time-limit.ts";
import { closePage, isPageClosed } from "#web/browser/closed-page.ts";
import { readStored } from "#web/browser/storage.ts";
import { workers } from "#web/browser/to-worker.ts";
import { FRAME_KEY, isGatewayFailure, SAVED_COPY_AFTER_MS } from "#web/browser/worker-protocol.ts";
import { handStorageTo } from "./browser-session.ts";

/** Logging out needs no connection. Data saver's script shares this file, so it has no React. */

const ASK_AGAIN_MS = 5000;
/** The back office leaves a question here while it has unsent work. */
export const LOGOUT_WARNING_KEY = "office-warning";

/** Undefined when the store cannot be reached. A closed page may not use the API client. */
async function ask(path: string, init: RequestInit): Promise<Response | undefined> {
  const reply = await fetch(path, init).catch(() => undefined);
  return reply && (!isGatewayFailure(reply.status) || reply.headers.has(LINE_HEADER)) ? reply : undefined;
}

/** A page that opens with no connection, if any does. */
async function savedPage(): Promise<string | undefined> {
  const isSaved = (key: string): Promise<unknown> => caches.match(key).catch(() => undefined);
  if (!workers()?.controller || !(await isSaved(FRAME_KEY))) return undefined;
  return (await isSaved("/")) ? "/" : "/cart";
}

function write(tag: "h1" | "p", text = ""): void {
  document.body.append(Object.assign(document.createElement(tag), { textContent: text }));
}

function goTo(path: string, notice = "loggedOut"): void {
  location.assign(`${path}?notice=${notice}`);
}

/** Any call ends the session. A second logout might end that of someone who has logged in since. */
async function goHomeOnceAnswered(): Promise<void> {
  if (await ask("/api/session", { signal: timeLimit() })) goTo("/");
  else setTimeout(goHomeOnceAnswered, ASK_AGAIN_MS);
}

/** `form` is a `LogoutForm`, which carries the texts. */
export async function logOutOnDevice(form: HTMLFormElement): Promise<void> {
  const warning = readStored("localStorage", LOGOUT_WARNING_KEY) as { text: string } | null;
  if (isPageClosed() || (warning && !confirm(warning.text))) return;
  keepPreference(LOGGED_OUT_COOKIE, "1");
  handStorageTo(null);
  closePage();
  document.body.className = "closed-page";
  write("h1", form.dataset.done);

  const headers = { [CSRF_HEADER]: readCookie(document.cookie, CSRF_COOKIE) ?? "" };
  const reply = await ask("/api/logout", { method: "POST", headers, signal: timeLimit(SAVED_COPY_AFTER_MS) });
  // In line, it is the next page that waits its turn and ends the session.
  if (reply) return goTo("/", reply.ok || reply.headers.has(LINE_HEADER) ? undefined : "loggedOutHere");
  const saved = await savedPage();
  if (saved) return goTo(saved);
  write("p", form.dataset.waiting);
  void goHomeOnceAnswered();
}
