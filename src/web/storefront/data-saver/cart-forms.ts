import { showAmount, type Unit } from "#domain/catalog/quantity.ts";
import { fetchInTurn } from "#web/api/waiting-line.ts";
import {
  CART_LINK_ID,
  OWN_REDIRECTS_HEADER,
  PARTS_HEADER,
  PROMISE_ID,
} from "../../document/data-saver/page-parts.ts";
import { stepQuantity } from "../state/cart/quantity.ts";
import { bodyOf, postForm } from "./post-form.ts";
import { say } from "./status.ts";

interface Change {
  action: string;
  body: URLSearchParams;
}

/** By product. A line's quantity is absolute, so only its latest change needs to go. */
const waiting = new Map<string, Change>();
/** Gives false if the store refused a change. */
let sending: Promise<boolean> | undefined;
/** What puts the forms back as the store last drew them. */
const undoTaps: (() => unknown)[] = [];
const staleParts = new Set<string>();

/** The ids of all that changes with how many of a product are in the cart. */
function partsShowing(productId: string): string[] {
  if (location.pathname === "/cart") return [CART_LINK_ID, "content"];
  const fields = document.querySelectorAll(
    `:is([action="/cart"], #buy) > [name=product_id][value="${productId}"]`,
  );
  const forms = Array.from(fields, (field) => field.closest("[id]")?.id ?? "");
  return [CART_LINK_ID, PROMISE_ID, ...forms].filter((id) => document.getElementById(id));
}

/** Pictures that were tapped stay, and so does the focus. */
function replaceParts(html: string): void {
  for (const part of [...new DOMParser().parseFromString(html, "text/html").body.children]) {
    const old = document.getElementById(part.id);
    if (!old) continue;
    for (const picture of part.querySelectorAll("details")) {
      picture.open = [...old.querySelectorAll("details")].some(
        ({ open, style }) => open && style.cssText === picture.style.cssText,
      );
    }
    const focused = old.contains(document.activeElement) ? document.activeElement : null;
    const label = focused?.getAttribute("aria-label");
    old.replaceWith(part);
    if (!focused) continue;
    const buttons = [...part.querySelectorAll<HTMLElement>(":is([action='/cart'], #buy) [type=submit]")];
    const same = buttons.find((button) => button.getAttribute("aria-label") === label);
    (same ?? buttons.at(-1))?.focus({ preventScroll: true });
  }
}

const partsHeader = (): Record<string, string> => ({ [PARTS_HEADER]: [...staleParts].join(" ") });

/** The redirect is not followed, so that the next change goes a round trip sooner. */
async function send(productId: string, { action, body }: Change): Promise<Response | undefined> {
  for (const id of partsShowing(productId)) staleParts.add(id);
  const headers = { ...partsHeader(), [OWN_REDIRECTS_HEADER]: "1" };
  return fetchInTurn(action, { method: "POST", body, headers }).catch(() => undefined);
}

function fetchParts(page: string): Promise<string> {
  return fetchInTurn(page, { headers: partsHeader() })
    .then((reply) => (reply.ok ? reply.text() : ""))
    .catch(() => "");
}

/** One at a time, and the page is drawn only at the end, so that no answer takes back a later tap. */
async function sendWaiting(): Promise<boolean> {
  let refused: Change | undefined;
  let isUnanswered = false;
  let page: string | undefined;
  let parts = "";
  for (const [productId, change] of waiting) {
    waiting.delete(productId);
    const reply = await send(productId, change);
    if (reply?.ok) page = reply.headers.get("Location") ?? page;
    else if (reply && reply.status < 500) refused = change;
    else isUnanswered = true;
    if (page && waiting.size === 0) parts = await fetchParts(page);
  }
  if (page && !parts) isUnanswered = true;
  for (const undo of undoTaps.splice(0).reverse()) undo();
  replaceParts(parts);
  staleParts.clear();
  sending = undefined;
  // Asked for whole, the page explains the refusal.
  if (!refused) say(isUnanswered ? "unanswered" : "saved");
  else if ((await postForm(refused.action, refused.body)) === "unanswered") say("refused");
  return !refused;
}

/** Makes a stepper show its new quantity at once, so that the next tap starts from there. */
function showQuantity(form: HTMLFormElement, quantity: number): void {
  const output = form.querySelector("output");
  const [fewer, more] = form.querySelectorAll("button");
  if (!output || !fewer || !more) return;
  const before = [output.value, fewer.name, fewer.value, fewer.disabled, more.value, more.disabled] as const;
  undoTaps.push(() => {
    [output.value, fewer.name, fewer.value, fewer.disabled, more.value, more.disabled] = before;
  });
  const { unit, step = 1, max } = output.dataset;
  const limits = { step: Number(step), max_per_order: max ? Number(max) : undefined };
  const next = stepQuantity(quantity, 1, limits);
  output.value = showAmount(quantity, unit as Unit | undefined);
  // Only the store's answer turns the minus into a remove button.
  Object.assign(fewer, {
    name: "quantity",
    value: stepQuantity(quantity, -1, limits) || quantity,
    disabled: false,
  });
  Object.assign(more, { value: next, disabled: next <= quantity });
}

/** The same mark as a tap gets before the full storefront's scripts. */
function showAdded({ dataset }: HTMLElement, quantity: string): void {
  dataset.early = quantity;
  undoTaps.push(() => delete dataset.early);
}

export async function cartIsSent(): Promise<void> {
  await sending;
}

/** Posts the cart's forms as the browser would, but fetches only what they change. */
export function sendCartFormsInPlace(): void {
  addEventListener("submit", (event) => {
    const { target: form, submitter } = event;
    if (!(form instanceof HTMLFormElement)) return;
    const body = bodyOf(form, submitter);
    const productId = body.get("product_id");
    if (!productId || !form.matches("[action='/cart'], #buy") || body.has("buy_now")) return;
    event.preventDefault();
    if (form.dataset.busy) return;
    if (form.querySelector("output") && body.has("quantity"))
      showQuantity(form, Number(body.get("quantity")));
    else {
      form.dataset.busy = "true";
      undoTaps.push(() => delete form.dataset.busy);
      if (submitter?.dataset.adds) showAdded(submitter, body.get("quantity") ?? "");
    }
    waiting.set(productId, { action: form.action, body });
    sending ??= sendWaiting();
  });

  // Leaving the page would drop the taps that have no answer yet, or hide why one was refused.
  addEventListener("click", (event) => {
    const link = (event.target as Element).closest<HTMLAnchorElement>("a[href^='/']:not([target])");
    if (!link || !sending) return;
    event.preventDefault();
    void sending.then((isAccepted) => isAccepted && location.assign(link.href));
  });
  addEventListener("submit", (event) => {
    const form = event.target as HTMLFormElement;
    if (form.method !== "get" || !sending) return;
    event.preventDefault();
    void sending.then((isAccepted) => isAccepted && form.submit());
  });
}
