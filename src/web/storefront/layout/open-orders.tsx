import type { ReactNode, SubmitEvent } from "react";
import toast from "react-hot-toast/headless";
import { useRouteLoaderData } from "react-router";
import type { OpenOrder } from "#contract/open-orders.ts";
import { useTexts } from "#web/i18n/texts.ts";
import button from "#web/ui/button.module.css";
import { CsrfField } from "#web/ui/forms/csrf-field.tsx";
import { ReturnToField } from "#web/ui/forms/return-to.tsx";
import { Link } from "#web/ui/link.tsx";
import { useConfirmation } from "../state/confirmation.ts";
import { useOutbox } from "../state/outbox/outbox.ts";
import styles from "./open-orders.module.css";
import { useOpenOrders } from "./use-open-orders.ts";

const UNFOLDED = 2;

/** The layout draws this once: the way back to the orders that this browser placed as a guest. */
export function OpenOrders(): ReactNode {
  const { order: t, common } = useTexts();
  const linked = useRouteLoaderData("order");
  const confirmation = useConfirmation();
  const { placed } = useOutbox();
  const orderInView = linked ?? confirmation?.id;
  const { orders, dismiss } = useOpenOrders(orderInView ?? placed?.path);
  if (orderInView || orders.length === 0) return null;

  function row({ id, reference, message, awaits_payment, order_url }: OpenOrder): ReactNode {
    async function submit(event: SubmitEvent): Promise<void> {
      event.preventDefault();
      if (!(await dismiss(id))) toast.error(common.networkError, { id: "dismiss" });
    }
    return (
      <div key={id} className={styles.order} data-unpaid={awaits_payment || undefined}>
        <Link to={order_url}>
          <b>{t.title(reference)}</b> <span>{message}</span>
        </Link>
        {/* This may be the only copy of the link, so hiding it asks first. */}
        <details suppressHydrationWarning>
          <summary className={button.quiet}>{t.dismiss}</summary>
          <form method="post" action={order_url} onSubmit={submit}>
            <CsrfField />
            <ReturnToField />
            <input type="hidden" name="id" value={id} />
            <p>{t.dismissHelp}</p>
            <button type="submit" name="intent" value="dismiss" className={button.secondary}>
              {t.confirmDismiss}
            </button>
          </form>
        </details>
      </div>
    );
  }

  return (
    <section className={styles.orders} aria-label={t.open}>
      {orders.slice(0, UNFOLDED).map(row)}
      {orders.length > UNFOLDED && (
        <details suppressHydrationWarning>
          <summary className={button.quiet}>{t.more(orders.length - UNFOLDED)}</summary>
          {orders.slice(UNFOLDED).map(row)}
        </details>
      )}
    </section>
  );
}
