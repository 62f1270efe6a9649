import { type ReactNode, use } from "react";
import { useLocation } from "react-router";
import { Link } from "#web/ui/link.tsx";
import { useAdminTexts } from "../texts/admin-texts.ts";
import { AdminIcon } from "../ui/admin-icon.tsx";
import { PulseContext } from "../ui/pulse.ts";
import styles from "./admin.module.css";
import { SECTIONS_IN_BAR, type Section, useSections } from "./sections.ts";

/** A bar under the thumb on a phone, and a column on a wide screen. */
export function AdminMenu(): ReactNode {
  const o = useAdminTexts();
  const sections = useSections();
  const { pathname } = useLocation();
  // A chat's order is entered under the orders' address, but is the other tab of selling.
  const here =
    pathname === "/admin/orders/new"
      ? "/admin/counter"
      : pathname.split("/").slice(0, 3).join("/").replace(/\/$/, "");
  const inBar = sections.slice(0, SECTIONS_IN_BAR);
  const newOrders = use(PulseContext).pulse?.new_orders ?? 0;
  const isCounted = ({ name }: Section): boolean => name === "orders" && newOrders > 0;
  if (sections.length === 0) return null;
  return (
    <nav className={styles.menu} aria-label={o.menu}>
      {sections.map((section) => (
        <Link
          key={section.name}
          className={inBar.includes(section) ? undefined : styles.wideOnly}
          to={section.path}
          aria-current={section.path === here}
          title={isCounted(section) ? o.newOrders(newOrders) : undefined}
        >
          <AdminIcon name={section.icon} size={22} />
          {o.sections[section.name]}
          {isCounted(section) && (
            <b className={styles.count} aria-hidden="true">
              {newOrders}
            </b>
          )}
        </Link>
      ))}
      <Link
        className={styles.narrowOnly}
        to="/admin/more"
        aria-current={inBar.every(({ path }) => path !== here)}
      >
        <AdminIcon name="menu" size={22} />
        {o.more}
      </Link>
    </nav>
  );
}
