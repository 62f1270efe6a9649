import type { ReactNode } from "react";
import type { Queue } from "#contract/admin/queue.ts";
import { QUEUE_TABS } from "#domain/orders/queue.ts";
import { Icon } from "#web/ui/icon.tsx";
import { Link } from "#web/ui/link.tsx";
import styles from "./order-list.module.css";
import { useQueueTexts } from "./texts.ts";

export function QueueTabs({ tab: current, counts }: Pick<Queue, "tab" | "counts">): ReactNode {
  const o = useQueueTexts();
  return (
    <nav className={styles.tabs} aria-label={o.tabsLabel}>
      {QUEUE_TABS.map((tab) => (
        <Link key={tab} to={`/admin/orders?tab=${tab}`} aria-current={tab === current}>
          {o.tabs[tab]} <b>{tab === "all" ? <Icon name="search" size={18} /> : counts[tab]}</b>
        </Link>
      ))}
    </nav>
  );
}
