import { placeOfFields } from "#domain/delivery/chosen-place.ts";
import { getSessionUser } from "#web/api/accounts.ts";
import { getCart, removeCartItem, setCartItem } from "#web/api/cart.ts";
import { getCheckoutStart, getQuote, type OrderAnswer, placeOrder } from "#web/api/checkout.ts";
import { type ApiClient, ApiError, attempt } from "#web/api/client.ts";
import { chooseDestination } from "#web/api/destination.ts";
import { type FormReply, type FormResult, type FormValues, refusedForm } from "#web/ui/forms/form-result.ts";
import { isAboutCode, sendCode } from "../../parts/cart/code-field.tsx";
import {
  type Account,
  changesFor,
  isListIntent,
  loadAccount,
  savedPlace,
  withPersonAsSaved,
} from "../../state/checkout/recipients.ts";
import { readSeenBill } from "../../state/checkout/seen-bill.ts";
import { submitDialog } from "./submit-dialog.ts";

/** Which beneficiary field each of the buyer's is copied to. */
const BUYER_TO_BENEFICIARY = {
  name: "beneficiary_name",
  last_name: "beneficiary_lastname",
  phone: "beneficiary_phone",
  email: "beneficiary_email",
};

/** An address that is typed already stays. */
export function copyOfBuyer(values: FormValues): FormValues {
  return {
    ...Object.fromEntries(Object.entries(BUYER_TO_BENEFICIARY).map(([from, to]) => [to, values[from] ?? ""])),
    address: values.address || (values.buyer_address ?? ""),
  };
}

async function keepWhatIsAvailable(api: ApiClient): Promise<void> {
  for (const { product, problem } of (await getCart(api)).data) {
    if (!problem) continue;
    await (problem.available > 0
      ? setCartItem(api, product.id, problem.available)
      : removeCartItem(api, product.id));
  }
}

/** The posted `saved_place` may be that of whoever was chosen before. */
function redrawn(values: FormValues, account: Account | null): FormResult {
  return {
    values: account ? { ...values, saved_place: savedPlace(account, values.beneficiary_id) } : values,
  };
}

/** The place of an order is the shopper's from then on, unless it is a detail that a cart's sender gave. */
export function placeToKeep(values: FormValues): string {
  const place = placeOfFields(values);
  return values.shared_cart || (values.saved_destination ?? place) === place ? "" : place;
}

async function carryOut(api: ApiClient, values: FormValues): Promise<FormResult | OrderAnswer> {
  const { intent, order_key = "", _token, expected_bill, ...form } = values;
  const { payment, shipping_method, province, municipality } = form;
  if (values.dialog) return { values: await submitDialog(api, values) };
  if (isAboutCode(values)) {
    await sendCode(api, values);
    // Whoever pressed the order's button must be told that it is still to be confirmed.
    return {
      values: { ...values, intent: intent === "code" ? intent : "review", outcome: "code", coupon: "" },
    };
  }
  if (isListIntent(intent)) {
    const [account, { data }] = await Promise.all([loadAccount(api), getCheckoutStart(api)]);
    return redrawn({ ...values, ...changesFor(intent, values, { account, repeat: data.repeat }) }, account);
  }
  const place = ["review", "place", undefined].includes(intent) && placeToKeep(values);
  // What is wrong with a place is said under the checkout's own fields.
  if (place) await attempt(chooseDestination(api, place));
  switch (intent) {
    case "copy":
      return { values: { ...values, ...copyOfBuyer(values) } };
    case "keep-available":
      await keepWhatIsAvailable(api);
      return { values };
    case "reload": {
      const account = "filled_place" in values ? await loadAccount(api) : null;
      return redrawn(withPersonAsSaved(values, account), account);
    }
    case "review":
      // Only to have the choices checked: the page works the total out from them.
      await getQuote(api, { payment, shipping_method, province, municipality });
      return { values };
    default:
      return placeOrder(
        api,
        { ...form, coupon: form.saved_code, expected_bill: readSeenBill(expected_bill) },
        order_key,
      );
  }
}

/** The API takes a buyer whose session has ended for a guest, and finds fault with the wrong things. */
async function trueCause(api: ApiClient, values: FormValues, refusal: ApiError): Promise<ApiError> {
  const wasSignedIn = "beneficiary_id" in values;
  if (!wasSignedIn || ![409, 422].includes(refusal.status)) return refusal;
  return (await attempt(getSessionUser(api))) ? refusal : new ApiError(401);
}

/** The form has several buttons. All but "place" show it again, with everything that was typed. */
export async function submitCheckout(
  api: ApiClient,
  values: FormValues,
): Promise<FormResult | FormReply | OrderAnswer> {
  const outcome = await attempt(carryOut(api, values));
  return outcome instanceof ApiError ? refusedForm(values, await trueCause(api, values, outcome)) : outcome;
}
