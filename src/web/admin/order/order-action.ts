import type { ActionFunctionArgs } from "react-router";
import { addPayment, addRefund, changeState, dismissTransfer } from "#web/api/admin-orders.ts";
import { type ApiClient, ApiError, apiContext, attempt, withQuery } from "#web/api/client.ts";
import { orLogin } from "#web/storefront/account/or-login.ts";
import { type FormReply, type FormValues, readForm, refusedForm } from "#web/ui/forms/form-result.ts";
import { seeOther } from "#web/ui/forms/return-to.tsx";
import { readAmount } from "../amounts.ts";
import { type OfficeTexts, officeTexts } from "../texts/office-texts.ts";

type Notice = keyof OfficeTexts["notices"];

async function recordMoney(api: ApiClient, id: string, values: FormValues): Promise<Notice> {
  const amount = readAmount(values.amount ?? "");
  if (amount === null) {
    throw new ApiError(422, { errors: { amount: [officeTexts(values.language).money.badAmount] } });
  }
  const method = values.method === "transfer" ? "transfer" : "cash";
  const entry = { amount, method, currency: values.currency, receipt: values.receipt } as const;
  if (values.intent === "payment") {
    await addPayment(api, id, entry);
    return "paymentRecorded";
  }
  await addRefund(api, id, { ...entry, still_owed: Boolean(values.still_owed) });
  return "refundRecorded";
}

async function carryOut(api: ApiClient, id: string, values: FormValues): Promise<Notice> {
  switch (values.intent) {
    case "payment":
    case "refund":
      return recordMoney(api, id, values);
    case "dismiss":
      await dismissTransfer(api, id);
      return "transferDismissed";
    default:
      await changeState(api, id, values.intent === "cancel" ? "cancelled" : values.state);
      return "stateChanged";
  }
}

export async function manageOrder({
  request,
  params,
  context,
}: ActionFunctionArgs): Promise<Response | FormReply> {
  const { id = "" } = params;
  const values = await readForm(request);
  const notice = await attempt(orLogin(carryOut(context.get(apiContext), id, values), request));
  if (notice instanceof ApiError) return refusedForm(values, notice);
  return seeOther(withQuery(`/admin/orders/${encodeURIComponent(id)}`, { notice }));
}
