import type { Cart } from "#contract/cart.ts";
import type { ErrorBody } from "#contract/envelopes.ts";
import { CSRF_COOKIE, CSRF_HEADER } from "#domain/store/cookies.ts";
import { LINE_HEADER } from "#domain/store/waiting-line.ts";
import { LONGEST_WAIT_MS } from "#web/api/waiting-line.ts";
import { inlineScript } from "#web/document/inline-script.server.ts";
import type { Texts } from "#web/i18n/texts.ts";
import type { EarlyTap, EarlyTaps } from "./early-taps.ts";

/**
 * An `inlineScript` that stands in for the cart until `takeEarlyTaps`. A plain post would take two round trips and a
 * whole page, and the next tap would cancel it. It writes only attributes and `EarlyNotes`, which hydration ignores.
 */
function sendEarlyTaps(
  csrfHeader: string,
  csrfCookie: string,
  lineHeader: string,
  longestWait: number,
  success: string,
  unanswered: string,
): void {
  const early: EarlyTaps = { taps: [], sent: 0 };
  const { taps } = early;
  const timers: Record<string, number> = {};
  const sum = (first: string | number = 0, second = 0): number => +(+first + second).toFixed(3);
  window.earlyTaps = early;

  function say(id: string, text: string, seconds: number): void {
    const note = document.getElementById(id);
    // Written again, it would be read aloud again.
    if (note && note.textContent !== text) note.textContent = text;
    clearTimeout(timers[id]);
    if (text) timers[id] = window.setTimeout(() => say(id, "", 0), seconds * 1000);
  }

  function mark({ dataset }: HTMLElement, added: number): void {
    dataset.early = `${sum(dataset.early, added)}`;
  }

  /** One at a time, and each names the quantity to reach, so that sending it again adds nothing. */
  async function send(): Promise<void> {
    const tap = taps[early.sent];
    if (early.isOver) return;
    if (!tap) return early.held?.click();
    const { button, form, id, added } = tap;
    const line = early.cart?.data.find(({ product }) => product.id === id);
    const quantity = sum(early.cart ? line?.quantity : form.in_cart?.value, added);
    const limit = new AbortController();
    setTimeout(() => limit.abort(), 15_000);
    early.call = fetch("/api/cart-items", {
      method: "POST",
      headers: {
        "Content-Type": "application/json",
        // Not the form's token, which is out of date if two tabs were opened together.
        [csrfHeader]: document.cookie.split(csrfCookie)[1]?.split(";")[0] ?? "",
        ...(early.ticket && { [lineHeader]: early.ticket }),
      },
      body: JSON.stringify({ product_id: id, quantity }),
      keepalive: true,
      signal: limit.signal,
    }).catch(() => undefined);
    const reply = await early.call;
    const body: (Cart & ErrorBody) | undefined = await reply?.json().catch(() => undefined);
    if (early.isOver) return;
    const text = body?.errors?.quantity?.[0] ?? body?.message ?? unanswered;
    early.ticket = reply?.headers.get(lineHeader);
    if ((!reply || !body || reply.status > 500) && Date.now() - tap.at < longestWait) {
      say("early-note", text, 30);
      setTimeout(send, Number(reply?.headers.get("Retry-After") ?? 3) * 1000);
      return;
    }
    say("early-note", body?.data ? success : "", 2);
    if (body?.data) {
      early.cart = body;
      const count = body.data.reduce((total, line) => total + (line.product.unit ? 1 : line.quantity), 0);
      document.getElementById("cart-link")?.setAttribute("data-early", `${count}`);
      // Or "Comprar ahora" would be taken for a repeat of this tap.
      if (form.in_cart) form.in_cart.value = quantity;
    } else {
      say("early-error", text, 6);
      mark(button, -added);
      // The next page would not say why.
      early.held = undefined;
    }
    early.sent++;
    void send();
  }

  // React answers any of these by hydrating the whole page at once, and nothing is painted meanwhile.
  for (const kind of "pointerdown pointerup touchstart touchend mousedown mouseup focusin focusout click".split(
    " ",
  )) {
    const hide = (event: Event): unknown =>
      !early.isOver && (event.target as Element).closest("[data-adds]") && event.stopPropagation();
    addEventListener(kind, hide, true);
  }

  addEventListener(
    "click",
    (event) => {
      // Logging out waits for nothing.
      const button = (event.target as Element).closest<HTMLButtonElement>("a,button:not([action$=logout] *)");
      if (!button || early.isOver) return;
      const form = button.form as EarlyTap["form"];
      const added = "adds" in button.dataset ? +form.quantity.value.replace(",", ".") : 0;
      const isBusy = taps[early.sent];
      // Leaving would drop the taps that wait, and the next page could be drawn without them.
      early.held = isBusy && !(added > 0) ? button : undefined;
      if (isBusy || added > 0) event.preventDefault();
      if (added > 0) {
        taps.push({ button, form, id: +form.product_id.value, added, at: Date.now() });
        mark(button, added);
        if (!isBusy) void send();
      }
    },
    true,
  );
}

const earlyTapsTag = inlineScript(sendEarlyTaps);

/** For the head of a page that has something to add, since its buttons work from the first paint. */
export function earlyTapsScript(markup: string, { cart }: Texts): string {
  if (!markup.includes(" data-adds=")) return "";
  return earlyTapsTag(
    CSRF_HEADER,
    `${CSRF_COOKIE}=`,
    LINE_HEADER,
    LONGEST_WAIT_MS,
    cart.success,
    cart.stillTrying,
  );
}
