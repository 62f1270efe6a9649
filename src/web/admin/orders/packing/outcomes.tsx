import { type ReactNode, useEffect, useRef } from "react";
import type { AdminOrder } from "#contract/admin/orders.ts";
import button from "#web/ui/button.module.css";
import { Link } from "#web/ui/link.tsx";
import { Notice } from "#web/ui/notice.tsx";
import ui from "../../ui/admin-ui.module.css";
import { packPath, slipsPath } from "../api.ts";
import { nextStep, standingOf } from "../detail/next-states.tsx";
import { AdvanceTask, NotWeighedNotice, OvertakenNotice } from "../step-tasks.tsx";
import { useOrderTexts } from "../texts.ts";
import { useMailNote } from "../use-mail-note.ts";
import type { News } from "./follow-order.ts";
import { usePackingTexts } from "./texts.ts";

/** What has happened to the order, and what comes next. */

export function ChangedMeanwhile({ news, onDismiss }: { news: News; onDismiss(): void }): ReactNode {
  const o = usePackingTexts();
  return (
    <Notice tone="info">
      <b>{news.isOwn ? o.saved : o.changedMeanwhile}</b>
      {news.changes.map(({ text, by }, position) => (
        <p key={position}>{[text, by].filter(Boolean).join(" · ")}</p>
      ))}
      <p>{news.dropped.length > 0 ? o.dropped(news.dropped.join("; ")) : o.allKept}</p>
      <button type="button" className={button.quiet} onClick={onDismiss}>
        {o.understood}
      </button>
    </Notice>
  );
}

/** Shown while nothing waits to be saved. `saved` is the news of a save that has just succeeded. */
export function NextStep({ order, saved }: { order: AdminOrder; saved: News | undefined }): ReactNode {
  const o = usePackingTexts();
  const t = useOrderTexts();
  const mailNote = useMailNote(order.erasure_requested, order.has_email);
  const standing = standingOf(order);
  const step = nextStep(order);
  // An order that is picked up waits at the store.
  const to = step === "out_for_delivery" && order.shipping_method === "local_pickup" ? undefined : step;
  // In the queue, this step takes the order from those to pack to those to deliver.
  const isPacked = to === "preparing" && standing.unweighed.length === 0;
  const panel = useRef<HTMLElement>(null);
  useEffect(() => {
    if (!saved) return;
    panel.current?.focus({ preventScroll: true });
    panel.current?.scrollIntoView({ block: "center" });
  }, [saved]);
  return (
    <section ref={panel} className="panel stack" tabIndex={-1}>
      {saved && (
        <Notice tone="success">{saved.changes.length > 0 ? `${o.saved} ${mailNote}` : o.saved}</Notice>
      )}
      <h2>{o.next}</h2>
      <NotWeighedNotice order={standing} />
      <OvertakenNotice shown={[standing]} />
      {to && (
        <AdvanceTask order={standing} to={to} look="primary" label={isPacked ? o.packed : undefined}>
          <input type="hidden" name="return_to" value={packPath(order.id)} />
        </AdvanceTask>
      )}
      <div className={ui.actions}>
        <Link className={button.quiet} to={slipsPath([order.id])}>
          {o.slip}
        </Link>
        <Link className={button.quiet} to={`/admin/orders/${order.id}`}>
          {t.order.open}
        </Link>
        <Link className={button.quiet} to="/admin/orders?tab=pack">
          {o.others}
        </Link>
      </div>
    </section>
  );
}
