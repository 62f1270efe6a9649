import { type ReactNode, useEffect, useSyncExternalStore } from "react";
import { useLocation, useRouteLoaderData } from "react-router";
import { isConnectionDown, watchConnection } from "#web/api/connection.ts";
import { useTexts } from "#web/i18n/texts.ts";
import button from "#web/ui/button.module.css";
import { Link } from "#web/ui/link.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { readHeldDraft } from "../state/outbox/held-draft.ts";
import { useOutbox, watchOutbox, writeOutbox } from "../state/outbox/outbox.ts";
import { moveOutbox, retryLater } from "../state/outbox/send-order.ts";

function useSending(): void {
  useEffect(() => {
    void moveOutbox();
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener("online", moveOutbox, { signal });
    document.addEventListener("visibilitychange", () => document.hidden || moveOutbox(), { signal });
    // The tab that made the order may be closed before it goes.
    addEventListener("storage", retryLater, { signal });
    signal.onabort = watchConnection(() => isConnectionDown() || moveOutbox());
    return () => listening.abort();
  }, []);
}

/** The layout draws this once. It sends the waiting order, and says on every page how that stands. */
export function OutboxNotice(): ReactNode {
  const { outbox: t, common, order: orderTexts, account } = useTexts();
  const { order, placed, withdrawn } = useOutbox();
  const isHeld = useSyncExternalStore(
    watchOutbox,
    () => Boolean(readHeldDraft()?.order),
    () => false,
  );
  const { pathname } = useLocation();
  const isOrderShown = Boolean(useRouteLoaderData("order") && placed?.path.startsWith(`${pathname}?`));
  const isCheckoutShown = Boolean(useRouteLoaderData("checkout"));
  const isSeen = isOrderShown && !placed?.isTooLate;
  useSending();
  useEffect(() => {
    if (isSeen) writeOutbox(null);
  }, [isSeen]);

  if (order) {
    // The checkout shows the order itself.
    if (isCheckoutShown) return null;
    return (
      <Notice tone={order.question ? "error" : "info"}>
        {order.withdrawal ? t.withdrawing : order.question ? t.needsYou : t.waiting}{" "}
        <Link to="/checkout">{t.look}</Link>
      </Notice>
    );
  }
  if ((placed && !isSeen) || withdrawn) {
    return (
      <Notice tone={placed?.isTooLate ? "error" : "success"}>
        <p>
          {placed ? (placed.isTooLate ? t.tooLate : t.sent) : t.withdrawn}{" "}
          {placed && !isOrderShown && <Link to={placed.path}>{orderTexts.view}</Link>}
        </p>
        <button type="button" className={button.quiet} onClick={() => writeOutbox(null)}>
          {common.close}
        </button>
      </Notice>
    );
  }
  if (!isHeld) return null;
  return (
    <Notice tone="info">
      {t.held} {pathname !== "/login" && <Link to="/login?return_to=/checkout">{account.logIn}</Link>}
    </Notice>
  );
}
