import { type ReactNode, useEffect } from "react";
import {
  type ActionFunctionArgs,
  type LoaderFunctionArgs,
  type ShouldRevalidateFunctionArgs,
  useActionData,
  useLoaderData,
  useNavigate,
} from "react-router";
import type { PlacedOrder } from "#contract/checkout.ts";
import { ApiError, apiContext, UNREACHABLE } from "#web/api/client.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { type FormReply, type FormResult, readForm } from "#web/ui/forms/form-result.ts";
import { seeOther } from "#web/ui/forms/return-to.tsx";
import { clearCart, refreshCart, sendPending } from "../cart/cart-store.ts";
import { EmptyCart } from "../cart/empty-cart.tsx";
import { PageMeta } from "../layout/page-meta.tsx";
import type { Confirmation } from "../order/order-success.tsx";
import { CheckoutForm } from "./checkout-form.tsx";
import { discardDraft } from "./draft.ts";
import { type CheckoutData, loadCheckout } from "./load-checkout.ts";
import { submitCheckout } from "./submit-checkout.ts";

export function loader({ context }: LoaderFunctionArgs): Promise<CheckoutData> {
  return loadCheckout(context.get(apiContext));
}

/** The order is made from the server's cart, so every change must have reached it first. */
export async function clientLoader({ context }: LoaderFunctionArgs): Promise<CheckoutData> {
  if (!(await sendPending())) throw new ApiError(UNREACHABLE);
  return loadCheckout(context.get(apiContext));
}

export async function action({
  request,
  context,
}: ActionFunctionArgs): Promise<Response | FormResult | FormReply> {
  const outcome = await submitCheckout(context.get(apiContext), await readForm(request));
  return "payform" in outcome ? seeOther(`${outcome.order_url}?placed`) : outcome;
}

export async function clientAction({
  request,
  context,
}: ActionFunctionArgs): ReturnType<typeof submitCheckout> {
  const values = await readForm(request);
  const outcome = await submitCheckout(context.get(apiContext), values);
  if (values.intent === "keep-available") void refreshCart();
  return outcome;
}

/** The figures and the beneficiaries are loaded again when the answer says that they have changed, and only then. */
export function shouldRevalidate({ actionResult, formData }: ShouldRevalidateFunctionArgs): boolean {
  const { values, failure, errors }: Partial<FormResult> = actionResult ?? {};
  if (!failure) return formData?.get("intent") === "keep-available" || Boolean(values?.outcome);
  return (
    failure.status === 409 ||
    ["cart", "payment", "shipping_method", "beneficiary_id"].some((field) => errors?.[field])
  );
}

export default function Checkout(): ReactNode {
  const t = useTexts();
  const data = useLoaderData<CheckoutData>();
  const outcome = useActionData<FormResult | PlacedOrder>();
  const placed = outcome && "payform" in outcome ? outcome : undefined;
  const navigate = useNavigate();

  useEffect(() => {
    if (!placed) return;
    discardDraft();
    clearCart();
    // The answer may be the repeat of an earlier order's, with new lines waiting in the server's cart.
    void refreshCart();
    const state: Confirmation = { ...placed.payform.transaction, orderUrl: placed.order_url };
    void navigate("/order-success", { state, replace: true });
  }, [placed, navigate]);

  if (placed) return <h1>{t.order.placed}</h1>;
  return (
    <>
      <PageMeta title={t.checkout.title} isPrivate />
      {data.quote.items.length === 0 ? (
        <EmptyCart />
      ) : (
        <>
          <h1>{t.checkout.title}</h1>
          <CheckoutForm data={data} result={outcome && "values" in outcome ? outcome : undefined} />
        </>
      )}
    </>
  );
}
