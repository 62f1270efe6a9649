import { data } from "react-router";
import { getCart, setCartItem } from "#web/api/cart.ts";
import { requestStockAlert } from "#web/api/catalog.ts";
import { type ApiClient, ApiError, attempt } from "#web/api/client.ts";
import { withNotice } from "#web/ui/address-notice.tsx";
import {
  type FormAction,
  type FormReply,
  type FormValues,
  formAction,
  refusedForm,
  seeOther,
} from "#web/ui/forms/form-result.ts";
import { parseQuantity, quantityAfterAdding } from "../../state/cart/quantity.ts";

type Answer = Promise<Response | FormReply>;

/** `BuyForm` posts here only when there are no scripts. */
async function addToCart(api: ApiClient, values: FormValues, productPath: string): Answer {
  const { product_id = "", quantity = "" } = values;
  const line = (await getCart(api)).data.find(({ product }) => String(product.id) === product_id);
  const added = line && parseQuantity(quantity, line.product);
  const total = added && quantityAfterAdding(added, line.quantity, Number(values.in_cart));
  // A bad quantity goes as typed, so that the API names what is wrong with it.
  await setCartItem(api, product_id, total ?? quantity);
  return seeOther("buy_now" in values ? "/cart" : `${productPath}#buy`);
}

async function askForAlert(api: ApiClient, values: FormValues, productPath: string): Answer {
  const reply = await attempt(requestStockAlert(api, values));
  if (!(reply instanceof ApiError)) return data({ values });
  return reply.status === 409 ? seeOther(withNotice(productPath, "backInStock")) : refusedForm(values, reply);
}

export const submitProductForm: FormAction<Response | FormReply> = formAction((api, values, { params }) => {
  const submit = "email" in values ? askForAlert : addToCart;
  return submit(api, values, `/products/${encodeURIComponent(params.productSlug ?? "")}`);
});
