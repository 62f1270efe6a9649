import { type ReactNode, use } from "react";
import button from "#web/ui/button.module.css";
import { Icon } from "#web/ui/icon.tsx";
import { Link } from "#web/ui/link.tsx";
import { useAdmin } from "./admin-data.ts";
import styles from "./admin-ui.module.css";
import { PulseContext } from "./pulse.ts";

interface Props {
  title: string;
  /** The list that this screen belongs to. */
  back?: { to: string; label: string };
  /** The screen's main actions. */
  children?: ReactNode;
}

export function ScreenHead({ title, back, children }: Props): ReactNode {
  return (
    <div>
      <AdminTitle title={title} />
      {back && (
        <Link className={`${button.quiet} ${styles.screenOnly}`} to={back.to}>
          <Icon name="left" size={16} />
          {back.label}
        </Link>
      )}
      <div className={styles.head}>
        <h1>{title}</h1>
        {children && <div className={`${styles.actions} ${styles.screenOnly}`}>{children}</div>}
      </div>
    </div>
  );
}

export function AdminTitle({ title }: { title: string }): ReactNode {
  const newOrders = use(PulseContext).pulse?.new_orders;
  return <title>{`${newOrders ? `(${newOrders}) ` : ""}${title} · ${useAdmin().info.store_name}`}</title>;
}
