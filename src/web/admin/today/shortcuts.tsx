import type { ReactNode } from "react";
import { Link } from "#web/ui/link.tsx";
import { AdminIcon } from "../ui/admin-icon.tsx";
import { useTodayTexts } from "./texts.ts";
import styles from "./today.module.css";

const SHORTCUTS = [
  ["counter", "/admin/counter", "store"],
  ["chat", "/admin/orders/new", "chat"],
  ["list", "/admin/todays-list", "list"],
  ["till", "/admin/till", "banknote"],
] as const;

/** What a grocer does every day. */
export function Shortcuts(): ReactNode {
  const o = useTodayTexts().shortcuts;
  return (
    <div className={styles.shortcuts}>
      {SHORTCUTS.map(([name, path, icon]) => (
        <Link key={name} to={path}>
          <AdminIcon name={icon} size={22} />
          {o[name]}
        </Link>
      ))}
    </div>
  );
}
