import { showAmount, type Unit } from "#domain/catalog/quantity.ts";
import { timeLimit } from "#web/api/time-limit.ts";
import { CART_LINK_ID, PARTS_HEADER, PROMISE_ID } from "../../document/data-saver/page-parts.ts";
import { stepQuantity } from "../state/cart/quantity.ts";
import { bodyOf, postForm } from "./post-form.ts";
import { say } from "./status.ts";

interface Change {
  action: string;
  body: URLSearchParams;
}

/** By product. A line's quantity is absolute, so only its latest change needs to go. */
const waiting = new Map<string, Change>();
let sending: Promise<void> | undefined;
/** What puts the forms back as the store last drew them. */
const undoTaps: (() => unknown)[] = [];
const staleParts = new Set<string>();
let latestParts = "";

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

async function send(
  productId: string,
  { action, body }: Change,
): Promise<"saved" | "refused" | "unanswered"> {
  for (const id of partsShowing(productId)) staleParts.add(id);
  try {
    const headers = { [PARTS_HEADER]: [...staleParts].join(" ") };
    const reply = await fetch(action, { method: "POST", body, headers, signal: timeLimit() });
    if (!reply.ok) return reply.status < 500 ? "refused" : "unanswered";
    latestParts = await reply.text();
    return "saved";
  } catch {
    return "unanswered";
  }
}

/** One at a time, and the page is drawn only at the end, so that no answer takes back a later tap. */
async function sendWaiting(): Promise<void> {
  let refused: Change | undefined;
  let isUnanswered = false;
  for (const [productId, change] of waiting) {
    waiting.delete(productId);
    const outcome = await send(productId, change);
    if (outcome === "refused") refused = change;
    isUnanswered ||= outcome === "unanswered";
  }
  for (const undo of undoTaps.splice(0).reverse()) undo();
  replaceParts(latestParts);
  latestParts = "";
  staleParts.clear();
  sending = undefined;
  // Asked for whole, the page explains the refusal.
  if (!refused) say(isUnanswered ? "unanswered" : "saved");
  else if ((await postForm(refused.action, refused.body)) === "unanswered") say("refused");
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
    }
    waiting.set(productId, { action: form.action, body });
    sending ??= sendWaiting();
  });

  // Leaving the page would drop the taps that still wait.
  addEventListener("click", (event) => {
    const link = (event.target as Element).closest<HTMLAnchorElement>("a[href^='/']:not([target])");
    if (!link || waiting.size === 0) return;
    event.preventDefault();
    void cartIsSent().then(() => location.assign(link.href));
  });
  addEventListener("submit", (event) => {
    const form = event.target as HTMLFormElement;
    if (form.method !== "get" || waiting.size === 0) return;
    event.preventDefault();
    void cartIsSent().then(() => form.submit());
  });
}
