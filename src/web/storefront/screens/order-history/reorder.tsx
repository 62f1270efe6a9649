import type { ReactNode } from "react";
import { type ActionFunctionArgs, type LoaderFunctionArgs, useActionData, useParams } from "react-router";
import type { Shortage } from "#contract/order-history.ts";
import { ApiError, apiContext, attempt } from "#web/api/client.ts";
import { reorder } from "#web/api/order-history.ts";
import { getPaymentProgress } from "#web/api/order-link.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { withNotice } from "#web/ui/address-notice.tsx";
import button from "#web/ui/button.module.css";
import { EmptyState } from "#web/ui/empty-state.tsx";
import { type FormReply, type FormResult, refusedForm, seeOther } from "#web/ui/forms/form-result.ts";
import { Link } from "#web/ui/link.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { orLogin } from "../../parts/loaders/or-login.ts";
import { orNotFound } from "../../parts/loaders/or-not-found.ts";
import { MessagePage } from "../../parts/message-page.tsx";
import { ReorderButton } from "../../parts/order/reorder-button.tsx";
import { PageMeta } from "../../parts/page-meta.tsx";
import { fillCartOnServer } from "../../state/cart/fill-on-server.ts";
import styles from "./orders.module.css";

interface PartlyAdded {
  shortages: Shortage[];
  isCartEmpty: boolean;
}

/** Only to find a broken link before its button is pressed. Any other failure is the button's to tell. */
async function load({ params, context }: LoaderFunctionArgs): Promise<null> {
  await attempt(orNotFound(getPaymentProgress(context.get(apiContext), params.token ?? "")));
  return null;
}

async function act({
  request,
  params,
  context,
}: ActionFunctionArgs): Promise<Response | FormReply | PartlyAdded> {
  const reply = await attempt(orLogin(reorder(context.get(apiContext), params.token ?? ""), request));
  if (reply instanceof ApiError) return refusedForm({}, reply);
  if (reply.shortages.length === 0) return seeOther(withNotice("/cart", "reordered"));
  return { shortages: reply.shortages, isCartEmpty: reply.data.length === 0 };
}

export { act as action, load as loader, load as clientLoader };

export function clientAction(args: ActionFunctionArgs): ReturnType<typeof act> {
  return fillCartOnServer({}, () => act(args));
}

/** Where `ReorderButton` posts. The screen is seen only for a shortage or a failure. */
export default function Reorder(): ReactNode {
  const t = useTexts();
  const { token = "" } = useParams();
  const outcome = useActionData<PartlyAdded | FormResult>();

  if (outcome && "shortages" in outcome) {
    return (
      <EmptyState icon="bag" heading="h1" title={t.history.partly}>
        <PageMeta title={t.history.reorder} isPrivate />
        <ul className={`panel stack ${styles.shortages}`}>
          {outcome.shortages.map(({ message }, position) => (
            <li key={position}>{message}</li>
          ))}
        </ul>
        {!outcome.isCartEmpty && (
          <Link className={button.primary} to="/cart">
            {t.history.goToCart}
          </Link>
        )}
        <Link className={button.quiet} to="/shop">
          {t.cart.keepShopping}
        </Link>
      </EmptyState>
    );
  }
  return (
    <MessagePage icon="bag" title={t.history.reorder}>
      {outcome && <Notice tone="error">{outcome.failure?.message ?? t.common.networkError}</Notice>}
      <ReorderButton orderUrl={`/order/${encodeURIComponent(token)}`} />
    </MessagePage>
  );
}
