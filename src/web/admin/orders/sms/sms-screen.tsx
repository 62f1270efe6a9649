import type { ReactNode } from "react";
import { type ActionFunctionArgs, useActionData } from "react-router";
import type { SmsReading } from "#contract/admin/transfer-sms.ts";
import { showRate } from "#domain/money/rates.ts";
import { MAX_SMS_LENGTH } from "#domain/store/limits.ts";
import { ApiError, apiContext, attempt } from "#web/api/client.ts";
import { orLogin } from "#web/storefront/parts/loaders/or-login.ts";
import { TextArea } from "#web/ui/forms/fields.tsx";
import {
  type FormReply,
  type FormResult,
  readForm,
  refusedForm,
  seeOther,
} from "#web/ui/forms/form-result.ts";
import { Notice } from "#web/ui/notice.tsx";
import { showAmount } from "../../amounts.ts";
import { saying } from "../../ui/admin-action.ts";
import { AdminForm, SaveButton } from "../../ui/admin-form.tsx";
import ui from "../../ui/admin-ui.module.css";
import { ScreenHead } from "../../ui/screen-head.tsx";
import { addPayment, matchSms } from "../api.ts";
import { OrderLink } from "../list/order-link.tsx";
import { useOrderTexts } from "../texts.ts";
import { useSmsTexts } from "./texts.ts";

type Answer = FormResult & { reading?: SmsReading };

/** The SMS is posted, never put in an address. A match's form carries it too, so that a failure does not lose it. */
async function act({ request, context }: ActionFunctionArgs): Promise<Response | FormReply | Answer> {
  const api = context.get(apiContext);
  const { text = "", order_id, amount, currency, rate, receipt, paid } = await readForm(request);
  const values = { intent: "find", text };
  if (order_id === undefined) {
    const found = await attempt(orLogin(matchSms(api, text), request));
    return found instanceof ApiError ? refusedForm(values, found) : { values, reading: found.data };
  }
  const payment = { amount: Number(amount), currency, rate, receipt, expected_paid: Number(paid) };
  const reply = await attempt(
    orLogin(addPayment(api, order_id, { ...payment, method: "transfer" }), request),
  );
  if (reply instanceof ApiError) return refusedForm(values, reply);
  return seeOther(saying("paymentRecorded", `/admin/orders/${reply.data.id}`));
}

export { act as action, act as clientAction };

/** On a phone the answer starts below the form, out of sight. */
function bringIntoView(section: HTMLElement | null): void {
  section?.scrollIntoView();
}

/** In fours, as on the card, so that it is easy to compare. */
function inGroups(number: string): string {
  return number.replace(/.{4}(?=.)/g, "$& ");
}

function Transfer({ reading: { transfer, destination } }: { reading: SmsReading }): ReactNode {
  const o = useSmsTexts();
  const { amount, currency, written_currency: written, number, phone } = transfer;
  return (
    <div>
      <h2>{o.transfer(showAmount(amount, currency), number)}</h2>
      {destination && (
        <p>
          <b>{destination.number ? o.to[destination.kind](inGroups(destination.number)) : o.toOwnWallet}</b>
        </p>
      )}
      {destination?.forms[0] && <p className="muted">{o.ofForms(destination.forms)}</p>}
      {phone && <p className="muted">{o.from(phone)}</p>}
      {written !== currency && <p className="muted">{o.otherCode(written, currency)}</p>}
    </div>
  );
}

function Verdict({ reading: { outcome, doubt, destination, orders } }: { reading: SmsReading }): ReactNode {
  const o = useSmsTexts();
  if (destination?.is_own === false) {
    return (
      <Notice tone="error" autoFocus>
        <b>{o.notOwn[destination.kind]}</b> {orders.length > 0 ? o.wronglyRecorded : o.whyNotOwn}
      </Notice>
    );
  }
  return (
    <Notice tone={outcome === "already_recorded" ? "success" : "info"} autoFocus>
      {doubt && <b>{o.doubts[doubt]}</b>} {o.outcomes[outcome]}{" "}
      {outcome === "matches" && destination?.number === null && <b>{o.mayBeOwnTopUp}</b>}
    </Notice>
  );
}

function Reading({ reading, text }: { reading: SmsReading; text: string }): ReactNode {
  const o = useSmsTexts();
  const { outcome, orders } = reading;
  const { amount, currency, number } = reading.transfer;
  return (
    <section ref={bringIntoView} className="stack">
      <Transfer reading={reading} />
      <Verdict reading={reading} />
      {orders.map((order, position) => (
        <div key={order.id} className={ui.rows}>
          <div className={ui.row}>
            <OrderLink order={order} />
          </div>
          {outcome === "matches" && (
            <div className={ui.row}>
              <AdminForm intent="record" recordId={order.id}>
                {Object.entries({
                  text,
                  amount,
                  currency,
                  rate: order.rate ?? "",
                  receipt: number,
                  order_id: order.id,
                  paid: order.paid,
                }).map(([name, value]) => (
                  <input key={name} type="hidden" name={name} value={value} />
                ))}
                <p>
                  {order.reasons.map((reason) => o.reasons[reason]).join(" ")}{" "}
                  {order.rate &&
                    `${o.worth(showRate(order.currency, currency, order.rate), showAmount(order.value, order.currency))} `}
                  {!order.reasons.includes("amount") && (
                    <b>
                      {order.currency === currency || order.rate
                        ? o.otherAmount
                        : o.otherCurrency(order.currency)}
                    </b>
                  )}
                </p>
                <SaveButton look={position === 0 ? "primary" : "secondary"}>
                  {o.record(order.reference)}
                </SaveButton>
              </AdminForm>
            </div>
          )}
        </div>
      ))}
    </section>
  );
}

export default function SmsScreen(): ReactNode {
  const o = useSmsTexts();
  const back = { to: "/admin/orders", label: useOrderTexts().list.title };
  const answer = useActionData<Answer>();
  return (
    <>
      <ScreenHead title={o.title} back={back} />
      <AdminForm intent="find" keepsDraft={false} className="panel stack">
        <TextArea name="text" label={o.text} hint={o.hint} rows={5} maxLength={MAX_SMS_LENGTH} />
        <SaveButton look={answer?.reading ? "secondary" : "primary"}>{o.find}</SaveButton>
      </AdminForm>
      {answer?.reading && (
        <Reading key={answer.values.text} reading={answer.reading} text={answer.values.text ?? ""} />
      )}
    </>
  );
}
