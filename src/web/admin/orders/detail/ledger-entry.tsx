import type { ReactNode } from "react";
import type { AdminOrder } from "#contract/admin/orders.ts";
import { showRate } from "#domain/money/rates.ts";
import { PAYMENT_KIND_NAMES } from "#domain/orders/payment-kinds.ts";
import { isByHand } from "#domain/orders/undoing.ts";
import { HavanaTime } from "#web/ui/havana-time.tsx";
import { showAmount, showAmounts } from "../../amounts.ts";
import { useLanguage } from "../../texts/admin-texts.ts";
import { TaskDialog, TaskLink } from "../../ui/task-dialog.tsx";
import { isStanding } from "../refunding.ts";
import { useOrderTexts } from "../texts.ts";
import { useLedgerTexts } from "./ledger-texts.ts";
import styles from "./order-screen.module.css";

interface Props {
  entry: AdminOrder["ledger"][number];
  /** The order's. */
  currency: string;
}

export function LedgerEntry({ entry, currency }: Props): ReactNode {
  const o = useOrderTexts().money;
  const l = useLedgerTexts();
  const method = PAYMENT_KIND_NAMES[entry.method][useLanguage()];
  const { rate, change } = entry;
  const sign = entry.kind === "refund" ? -1 : 1;
  const facts = [
    [l.rate, rate && showRate(currency, entry.currency, rate)],
    [l.change, showAmounts(change)],
    [l.value, (rate || change.length > 0) && showAmount(sign * entry.value, currency)],
  ] as const;
  const undoLabel = l.undoOne(showAmount(entry.amount - entry.undone, entry.currency));
  return (
    <li>
      <p className={styles.pair}>
        <span>{`${o.kinds[entry.is_undoing ? "undoing" : entry.kind]} · ${method}`}</span>
        <b>{showAmount(sign * entry.amount, entry.currency)}</b>
      </p>
      {facts.map(
        ([label, text]) =>
          text && (
            <p key={label} className={`muted ${styles.fact}`}>
              <span>{label}</span> <span>{text}</span>
            </p>
          ),
      )}
      <div className={styles.signed}>
        <p className="muted">
          <HavanaTime instant={entry.createdAt} />
          {entry.receipt && ` · ${entry.receipt}`}
          {entry.by && ` · ${entry.by}`}
        </p>
        {entry.kind === "payment" && isStanding(entry) && isByHand(entry) && (
          <>
            <TaskLink task="undo" recordId={entry.id} look="quiet" label={undoLabel}>
              {l.undo}
            </TaskLink>
            <TaskDialog task="undo" recordId={entry.id} title={undoLabel} submitLabel={l.undo} isQuestion>
              <p>{l.undoQuestion}</p>
            </TaskDialog>
          </>
        )}
      </div>
      {entry.undone > 0 && <p className="muted">{o.undone(showAmount(entry.undone, entry.currency))}</p>}
      {entry.flag && <p className={styles.flag}>{o.flags[entry.flag]}</p>}
    </li>
  );
}
