import { type ReactNode, useLayoutEffect } from "react";
import toast from "react-hot-toast/headless";
import {
  type ActionFunctionArgs,
  type LoaderFunctionArgs,
  type ShouldRevalidateFunctionArgs,
  useActionData,
  useLoaderData,
  data as withInit,
} from "react-router";
import { forgetRememberedGuest, type OrderAnswer } from "#web/api/checkout.ts";
import { ApiError, apiContext, attempt, UNREACHABLE } from "#web/api/client.ts";
import { isNoConnection } from "#web/api/connection.ts";
import { CHECKOUT_KEY } from "#web/browser/worker-protocol.ts";
import { useTexts } from "#web/i18n/texts.ts";
import {
  type FormReply,
  type FormResult,
  readForm,
  refusedForm,
  seeOther,
} from "#web/ui/forms/form-result.ts";
import { Notice } from "#web/ui/notice.tsx";
import { useHydrated } from "#web/ui/use-hydrated.ts";
import { isAboutCode } from "../../parts/cart/code-field.tsx";
import { EmptyCart } from "../../parts/cart/empty-cart.tsx";
import { hasWeights } from "../../parts/cart/estimate.tsx";
import { withSavedCopy } from "../../parts/loaders/with-saved-copy.ts";
import { NoConnection } from "../../parts/no-connection.tsx";
import { PageMeta } from "../../parts/page-meta.tsx";
import { refreshCart, sendPending } from "../../state/cart/cart-store.ts";
import { keepingForm, readKeptForm } from "../../state/checkout/kept-form.server.ts";
import { landingPath } from "../../state/checkout/landing-path.ts";
import { type CheckoutData, loadCheckout } from "../../state/checkout/load-checkout.ts";
import { withPersonAsSaved } from "../../state/checkout/recipients.ts";
import { forThisCart, sourcesOf } from "../../state/checkout/typed-values.ts";
import { readHeldDraft } from "../../state/outbox/held-draft.ts";
import { readOutbox } from "../../state/outbox/outbox.ts";
import { lastShownCheckout, noteShownCheckout, placeOrWait } from "../../state/outbox/place-or-wait.ts";
import { useWaitingOrder } from "../../state/outbox/use-waiting-order.ts";
import { shown } from "../../state/saved-copies/copies.ts";
import { useStore } from "../../state/store-data.ts";
import { AfterOrder } from "./after-order.tsx";
import { CheckoutForm } from "./checkout-form.tsx";
import { withLocalCart } from "./local-quote.ts";
import { Remembered } from "./remembered.tsx";
import { hasSessionEnded, SessionEnded } from "./session-ended.tsx";
import { submitCheckout } from "./submit-checkout.ts";
import { useCatchUp } from "./use-catch-up.ts";
import { WaitingPanel } from "./waiting-panel.tsx";

export async function loader({ request, context }: LoaderFunctionArgs): Promise<CheckoutData> {
  const checkout = await loadCheckout(context.get(apiContext));
  const kept = readKeptForm(request, checkout.account !== null);
  return {
    ...checkout,
    kept: kept && withPersonAsSaved(forThisCart(kept, sourcesOf(checkout)), checkout.account),
  };
}

/** The order is made from the server's cart, so every change must have reached it first. */
async function loadOnceCartIsSent({ context }: LoaderFunctionArgs): Promise<CheckoutData> {
  if (!(await sendPending())) throw new ApiError(UNREACHABLE);
  // The header's total must not contradict the summary's.
  void refreshCart();
  return loadCheckout(context.get(apiContext));
}

const loadOrCopy = withSavedCopy(loadOnceCartIsSent, {
  adapt: (saved) => (saved.lacksSendersDetails && !readOutbox().order ? undefined : withLocalCart(saved)),
});

/** A waiting order stays in view when the connection drops during a refresh, even with no saved copy. */
export async function clientLoader(args: LoaderFunctionArgs): Promise<CheckoutData> {
  try {
    return await loadOrCopy(args);
  } catch (error) {
    const inView = shown.key === CHECKOUT_KEY && lastShownCheckout();
    if (inView && readOutbox().order && isNoConnection(error)) return inView;
    throw error;
  }
}

export async function action({ request, context }: ActionFunctionArgs): Promise<Response | FormReply> {
  const values = await readForm(request);
  const api = context.get(apiContext);
  if (values.intent === "forget") {
    // After a failure the page still says who is remembered, and offers the button again.
    await attempt(forgetRememberedGuest(api));
    return seeOther("/checkout", keepingForm(request, null));
  }
  const outcome = await submitCheckout(api, values);
  if ("payform" in outcome) {
    // A key that had placed some other order is spent, and what was typed is still wanted.
    const wanted = outcome.repeated ? { ...values, order_key: "" } : null;
    return seeOther(landingPath(outcome), keepingForm(request, wanted));
  }
  const reply = "values" in outcome ? withInit(outcome) : outcome;
  return withInit(reply.data, { ...reply.init, headers: keepingForm(request, reply.data.values) });
}

/** Null when the order waits on the device. */
export async function clientAction({
  request,
  context,
}: ActionFunctionArgs): Promise<FormResult | FormReply | OrderAnswer | null> {
  const values = await readForm(request);
  if (values.dialog || isAboutCode(values) || (values.intent ?? "place") !== "place") {
    if (!(await sendPending())) return refusedForm(values, new ApiError(UNREACHABLE));
    return submitCheckout(context.get(apiContext), values);
  }
  const outcome = await placeOrWait(values);
  if (outcome instanceof ApiError) {
    // After a wait in line the buyer may be on another screen, where no form shows the refusal.
    if (request.signal.aborted) toast.error(outcome.message, { duration: 15_000 });
    return refusedForm(values, outcome);
  }
  // The buyer moved on while the answer was on its way, and must still learn that the order is made.
  if (outcome && request.signal.aborted) location.assign(landingPath(outcome));
  return outcome;
}

/** The figures and the beneficiaries are loaded again when the answer says that they have changed, and only then. */
export function shouldRevalidate({
  actionResult,
  formData,
  defaultShouldRevalidate,
}: ShouldRevalidateFunctionArgs): boolean {
  // With no answer to go by, this is `useCatchUp` asking.
  if (!formData) return defaultShouldRevalidate;
  const { values, failure, errors }: Partial<FormResult> = actionResult ?? {};
  if (!failure) return formData.get("intent") === "keep-available" || Boolean(values?.outcome);
  return (
    failure.status === 409 ||
    ["cart", "payment", "shipping_method", "beneficiary_id", "beneficiary_order_id"].some(
      (field) => errors?.[field],
    )
  );
}

export default function Checkout(): ReactNode {
  const t = useTexts();
  const data = useLoaderData<CheckoutData>();
  const outcome = useActionData<FormResult | OrderAnswer>();
  const placed = outcome && "payform" in outcome ? outcome : undefined;
  const result = outcome && "values" in outcome ? outcome : undefined;
  const { user } = useStore();
  const isHydrated = useHydrated();
  const wasSignedIn = Boolean(user || hasSessionEnded(result) || (isHydrated && readHeldDraft()));
  const userId = (data.account && user?.id) ?? 0;
  const { order, isLeaving } = useWaitingOrder(data.quote.items);
  useCatchUp(data.quote.items.length === 0);
  useLayoutEffect(() => noteShownCheckout(data, userId), [data, userId]);

  const remembered = data.remembered && <Remembered name={data.remembered.name} />;

  if (placed) return <AfterOrder placed={placed} isEstimate={hasWeights(data.quote.items)} />;
  return (
    <>
      <PageMeta title={t.checkout.title} isPrivate />
      {wasSignedIn && !data.account && <SessionEnded />}
      {order ? (
        <WaitingPanel order={order} data={data} userId={userId} />
      ) : isLeaving ? null : data.quote.items.length === 0 ? (
        <>
          {result && (
            <Notice tone="info" autoFocus>
              {t.checkout.typedIsKept}
            </Notice>
          )}
          {remembered}
          <EmptyCart />
        </>
      ) : data.lacksSendersDetails ? (
        <NoConnection />
      ) : (
        <>
          <h1>{t.checkout.title}</h1>
          {remembered}
          <CheckoutForm
            key={data.repeat?.key ?? (data.shared?.fields && data.shared.id)}
            data={data}
            result={result}
          />
        </>
      )}
    </>
  );
}
