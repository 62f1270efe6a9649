import { findTypos } from "#domain/orders/checkout-typos.ts";
import { cashFault, readCash } from "#domain/orders/pays-with.ts";
import type { OrderAnswer } from "#web/api/checkout.ts";
import { ApiError } from "#web/api/client.ts";
import { silence } from "#web/api/waiting-line.ts";
import { documentLanguage } from "#web/i18n/language-choice.ts";
import type { FormValues } from "#web/ui/forms/form-result.ts";
import { billFor, readChoices } from "../checkout/bill.ts";
import { landingPath } from "../checkout/landing-path.ts";
import type { CheckoutData } from "../checkout/load-checkout.ts";
import { BUYER_NAMES, chosenName, joined, TYPED_NAMES } from "../checkout/recipients.ts";
import { outOfOutboxInLine } from "./out-of-line.ts";
import { readOutbox, setFirstTry, stillWaiting, type WaitingOrder, writeOutbox } from "./outbox.ts";
import { asOnlyTry, isRefusal, lookUp, post, tellPlaced, tidyAfter, within } from "./send-order.ts";

/** After this long the order shows as waiting. Its request goes on. */
const PATIENCE = 8000;

let shown: { data: CheckoutData; userId: number } | undefined;

/** An action gets only the form's fields, but the order must be for the lines that are on the screen. */
export function noteShownCheckout(data: CheckoutData, userId: number): void {
  shown = { data, userId };
}

export const lastShownCheckout = (): CheckoutData | undefined => shown?.data;

function orderFrom(values: FormValues): WaitingOrder {
  if (!shown) throw new Error("No checkout is on the screen.");
  const { data, userId } = shown;
  const {
    intent,
    _token,
    order_key = "",
    expected_total,
    expected_currency,
    expected_bill,
    ...form
  } = values;
  return {
    key: order_key,
    userId,
    confirmedAt: Date.now(),
    form,
    bill: billFor(readChoices(form, data), data),
    recipient: chosenName(form, data) ?? (joined(form, TYPED_NAMES) || joined(form, BUYER_NAMES)),
    paymentName: data.paymentForms.find(({ id }) => String(id) === form.payment)?.name ?? "",
  };
}

/** The store finds more faults than the browser can, so it is asked if it can be reached. */
async function refusalForTypos(order: WaitingOrder): Promise<ApiError | undefined> {
  const { form, bill } = order;
  const typos = Object.entries(findTypos(form));
  const typed = form.pays_with?.trim();
  const currency = form.pays_with_currency ?? bill.quote.currency;
  const fault =
    typed && cashFault({ amount: readCash(typed, currency), currency }, bill.total, bill.currency);
  if (fault) typos.push(["pays_with", fault]);
  if (typos.length === 0) return undefined;
  const reply = await within(post(order, true), PATIENCE);
  if (isRefusal(reply)) return reply;
  const language = documentLanguage();
  return new ApiError(422, {
    errors: Object.fromEntries(typos.map(([name, text]) => [name, [text[language]]])),
  });
}

/** The store's answer, or null when none came in time and the order waits. */
function tryFirst(order: WaitingOrder): Promise<OrderAnswer | ApiError | null> {
  return new Promise((resolve) => {
    let isLate = false;
    void silence(PATIENCE).then(() => {
      isLate = true;
      resolve(null);
    });

    void asOnlyTry(async () => {
      const current = (await outOfOutboxInLine(order, () => lookUp(order))) && stillWaiting(order);
      const reply =
        current && !current.withdrawal ? await outOfOutboxInLine(order, () => post(current, true)) : null;
      if (!reply || (reply instanceof ApiError && (isLate || !isRefusal(reply)))) {
        resolve(null);
        return false;
      }
      if (!(reply instanceof ApiError)) tellPlaced(order, landingPath(reply), reply.repeated);
      // An answer in time is shown by the checkout itself.
      if (!isLate) writeOutbox(null);
      resolve(reply);
      return true;
    });
  });
}

/** The order is stored on the device before it is sent, so that a battery that dies meanwhile loses nothing. */
async function storeAndSend(values: FormValues): Promise<OrderAnswer | ApiError | null> {
  if (readOutbox().order) return null;
  const order = orderFrom(values);
  const refusal = await refusalForTypos(order);
  if (refusal) return refusal;
  setFirstTry(true);
  writeOutbox({ order });
  if (stillWaiting(order)) return tryFirst(order).finally(() => setFirstTry(false));
  setFirstTry(false);

  // Storage is off or full, so the order cannot wait: the form stays, and says so if no answer comes.
  await lookUp(order);
  const reply = await post(order, true);
  if (!(reply instanceof ApiError)) tidyAfter(order, reply.repeated);
  return reply;
}

let placing: ReturnType<typeof storeAndSend> | undefined;

/** A wait in line is long enough to leave the checkout, come back and confirm again. That joins the first try. */
export function placeOrWait(values: FormValues): Promise<OrderAnswer | ApiError | null> {
  placing ??= storeAndSend(values).finally(() => {
    placing = undefined;
  });
  return placing;
}
