import { timeLimit } from "#web/api/time-limit.ts";
import { CART_LINK_ID, PARTS_HEADER } from "../page-parts.ts";
import { say } from "./status.ts";

/** One at a time, so that an old answer never replaces a newer one. */
let posts: Promise<void> = Promise.resolve();

/** The ids of all that shows how many of a product are in the cart. */
function partsShowing(productId: string): string[] {
  if (location.pathname === "/cart") return [CART_LINK_ID, "content"];
  const fields = document.querySelectorAll(`:is([action="/cart"], #buy) > [value="${productId}"]`);
  return [CART_LINK_ID, ...Array.from(fields, (field) => field.closest("[id]")?.id ?? "")];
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

/** False when the store refused it. */
async function post(action: string, body: URLSearchParams): Promise<boolean> {
  const headers = { [PARTS_HEADER]: partsShowing(body.get("product_id") ?? "").join(" ") };
  const reply = await fetch(action, { method: "POST", body, headers, signal: timeLimit() });
  if (reply.status >= 500) throw new Error("The store is down.");
  if (reply.ok) replaceParts(await reply.text());
  return reply.ok;
}

/** Posts the cart's forms as the browser would, but fetches only what they change. */
export function sendCartFormsInPlace(): void {
  addEventListener("submit", (event) => {
    const { target: form, submitter } = event;
    if (!(form instanceof HTMLFormElement && submitter instanceof HTMLButtonElement)) return;
    if (!form.matches("[action='/cart'], #buy") || submitter.name === "buy_now" || form.dataset.plain) return;
    event.preventDefault();
    if (form.dataset.busy) return;
    form.dataset.busy = "true";
    const body = new URLSearchParams(Array.from(new FormData(form), ([name, value]) => [name, `${value}`]));
    if (submitter.name) body.set(submitter.name, submitter.value);

    posts = posts.then(async () => {
      const isTaken = await post(form.action, body).catch(() => null);
      delete form.dataset.busy;
      if (isTaken !== false) return say(isTaken ? "saved" : "unanswered");
      if (!form.isConnected) return say("refused");
      // Posted plainly, it gets the page that explains the refusal.
      form.dataset.plain = "true";
      form.requestSubmit(submitter);
    });
  });
}
