import type { ReactNode } from "react";
import type { Today } from "#contract/admin/today.ts";
import { showAmount } from "#domain/catalog/quantity.ts";
import { withQuery } from "#web/api/client.ts";
import { Icon } from "#web/ui/icon.tsx";
import { Link } from "#web/ui/link.tsx";
import ui from "../ui/admin-ui.module.css";
import { useTodayTexts } from "./texts.ts";
import styles from "./today.module.css";

const LISTS = [
  ["expiring", "/admin/orders?attention=expiring"],
  ["new_orders", "/admin/orders?tab=new"],
  ["transfer_reported", "/admin/orders?attention=transfer_reported"],
  ["untold_move", "/admin/orders?attention=untold_move"],
  ["needs_day", "/admin/orders?attention=needs_day"],
  ["due_today", "/admin/deliveries"],
  ["open_claims", "/admin/claims"],
  ["to_pack", "/admin/orders?tab=pack"],
  ["to_deliver", "/admin/orders?tab=deliver"],
  ["owing", "/admin/orders?tab=owing"],
  ["refund_due", "/admin/orders?attention=refund_due"],
  ["flagged", "/admin/orders?attention=open_flag"],
  ["open_report", "/admin/orders?attention=open_report"],
  ["zero_price", "/admin/products?show=zero_price"],
  ["low_stock", "/admin/products?show=low_stock"],
  ["stuck_rates", "/admin/currencies"],
  ["mail_failing", "/admin/settings/mail"],
  ["telegram_failing", "/admin/settings/telegram"],
  ["backup_failed", "/admin/settings/backups"],
] as const;

export function AttentionList({ attention, day }: Pick<Today, "attention" | "day">): ReactNode {
  const o = useTodayTexts().attention;
  const counts = {
    ...attention,
    stuck_rates: attention.stuck_rates.length,
    backup_failed: Number(attention.backup_failed),
  };
  const details: Record<string, string[]> = {
    low_stock: attention.lowest.map(({ name, stock, unit }) =>
      o.left(name, stock ? showAmount(stock, unit) : undefined),
    ),
    stuck_rates: attention.stuck_rates,
  };
  const waiting = LISTS.filter(([name]) => counts[name] > 0);
  return (
    <section className="stack">
      <h2>{o.title}</h2>
      <ul className={ui.rows}>
        {waiting.map(([name, path]) => (
          <li key={name}>
            <Link className={ui.row} to={name === "due_today" ? withQuery(path, { day }) : path}>
              <b className={styles.count}>{counts[name]}</b>{" "}
              <span className={ui.grow}>
                <b>{o[name]}</b>{" "}
                {details[name] && <small className="muted">{details[name].join(", ")}</small>}
              </span>
              <Icon name="right" size={16} />
            </Link>
          </li>
        ))}
        {waiting.length === 0 && (
          <li className={ui.row}>
            <Icon name="check" />
            {o.none}
          </li>
        )}
      </ul>
    </section>
  );
}
