import { redirectDocument } from "react-router";
import type { ApiClient } from "#web/api/client.ts";
import { dismissOpenOrder } from "#web/api/open-orders.ts";
import { cancelOrder, eraseOrder, payOrder, reportTransfer } from "#web/api/order-link.ts";
import { changeReminder } from "#web/api/reminders.ts";
import { withNotice } from "#web/ui/address-notice.tsx";
import { chosenPictures } from "#web/ui/forms/chosen-pictures.ts";
import {
  type FormAction,
  type FormValues,
  formAction,
  returnPath,
  seeOther,
} from "#web/ui/forms/form-result.ts";
import { attachTransferPicture } from "../../../api/order-link.ts";
import { lightPicture } from "../../../browser/light-picture.ts";

/** The number goes first, so that it arrives even if the picture does not. With neither, the store asks for one. */
async function sendProof(
  api: ApiClient,
  token: string,
  number: string | undefined,
  picture: File | undefined,
): Promise<void> {
  if (number?.trim() || !picture) await reportTransfer(api, token, number);
  if (picture)
    await attachTransferPicture(
      api,
      token,
      import.meta.env.SSR ? picture : await lightPicture(picture, "receipt"),
    );
}

async function carryOut(
  api: ApiClient,
  token: string,
  values: FormValues,
  picture?: File,
): Promise<Response> {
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
    case "remind":
    case "stop-reminder":
      await changeReminder(api, token, values);
      return seeOther(`${page}#reminder`);
    case "transfer":
      await sendProof(api, token, values.transaction_number, picture);
      return seeOther(withNotice(page, "transferReported"));
    default: {
      const { payform } = await payOrder(api, token, values.payment);
      if (payform.type === "redirect") return redirectDocument(payform.data.url, 303);
      return seeOther(payform.type === "qr" ? `${page}?qr` : page);
    }
  }
}

/** What a buyer can do about their order's payment. The order is the route's, or else the form's. */
export const actOnOrder: FormAction = async (args) => {
  const [picture] = await chosenPictures(args.request);
  return formAction((api, values) => carryOut(api, args.params.token ?? values.order ?? "", values, picture))(
    args,
  );
};
