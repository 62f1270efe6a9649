import { fetchInTurn } from "#web/api/waiting-line.ts";
import { OWN_REDIRECTS_HEADER, STATUS_ID } from "../../document/data-saver/page-parts.ts";

/** Posts a form as the browser would, except that with no answer the page stays as it is. */

/** Sent by the window once an answer has taken the page's place. */
export const ANSWER_SHOWN = "answer-shown";

export function bodyOf(form: HTMLFormElement, submitter: HTMLElement | null): URLSearchParams {
  const body = new URLSearchParams(Array.from(new FormData(form), ([name, value]) => [name, `${value}`]));
  if (submitter instanceof HTMLButtonElement && submitter.name) body.set(submitter.name, submitter.value);
  return body;
}

const pageOf = ({ href }: URL | Location): string | undefined => href.split("#")[0];

function follow(target: URL): void {
  if (pageOf(target) !== pageOf(location)) {
    location.assign(target);
    return;
  }
  // An address that differs only in its anchor would not load.
  history.replaceState(null, "", target);
  location.reload();
}

function show(page: Document, address: URL): void {
  history[pageOf(address) === pageOf(location) ? "replaceState" : "pushState"](null, "", address);
  window.onpopstate = () => pageOf(location) === pageOf(address) || location.reload();
  document.title = page.title;
  document.body = page.body;
  dispatchEvent(new Event(ANSWER_SHOWN));
  scrollTo(0, 0);
  document.getElementById(address.hash.slice(1))?.scrollIntoView();
  const first = document.querySelector<HTMLElement>("[autofocus]");
  first?.scrollIntoView({ block: "center" });
  (first ?? document.getElementById("content"))?.focus({ preventScroll: true });
}

export async function postForm(
  action: string,
  body: URLSearchParams | FormData,
): Promise<"left" | "shown" | "unanswered"> {
  const address = new URL(action, location.href);
  try {
    const headers = { [OWN_REDIRECTS_HEADER]: "1" };
    const reply = await fetchInTurn(address, { method: "POST", body, headers });
    const target = reply.headers.get("Location");
    if (target) {
      follow(new URL(target, address));
      return "left";
    }
    const page = new DOMParser().parseFromString(await reply.text(), "text/html");
    // A proxy's page, or the store's own failure screen, would only take away what was typed.
    if (!page.querySelector(reply.status < 500 ? `#${STATUS_ID}` : "main form[method=post]"))
      return "unanswered";
    show(page, address);
    return "shown";
  } catch {
    return "unanswered";
  }
}
