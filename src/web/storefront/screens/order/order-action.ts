import { redirectDocument } from "react-router";
import type { ApiClient } from "#web/api/client.ts";
import { dismissOpenOrder } from "#web/api/open-orders.ts";
import { cancelOrder, eraseOrder, payOrder, reportTransfer } from "#web/api/order-link.ts";
import { withNotice } from "#web/ui/address-notice.tsx";
import {
  type FormAction,
  type FormValues,
  formAction,
  returnPath,
  seeOther,
} from "#web/ui/forms/form-result.ts";

async function carryOut(api: ApiClient, token: string, values: FormValues): Promise<Response> {
  const page = `/order/${encodeURIComponent(token)}`;
  switch (values.intent) {
    case "cancel":
      await cancelOrder(api, token);
      return seeOther(withNotice(page, "orderCancelled"));
    case "erase":
      await eraseOrder(api, token);
      return seeOther(page);
    case "dismiss":
      await dismissOpenOrder(api, Number(values.id));
      return seeOther(returnPath(values, "/"));
    case "transfer":
      await reportTransfer(api, token, values.transaction_number);
      return seeOther(withNotice(page, "transferReported"));
    default: {
      const { payform } = await payOrder(api, token, values.payment);
      if (payform.type === "redirect") return redirectDocument(payform.data.url, 303);
      return seeOther(payform.type === "qr" ? `${page}?qr` : page);
    }
  }
}

/** What a buyer can do about their order's payment. The order is the route's, or else the form's. */
export const actOnOrder: FormAction = formAction((api, values, { params }) =>
  carryOut(api, params.token ?? values.order ?? "", values),
);
