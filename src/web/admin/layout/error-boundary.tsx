import type { ReactNode } from "react";
import { isRouteErrorResponse, Outlet, useRouteError } from "react-router";
import button from "#web/ui/button.module.css";
import { EmptyState } from "#web/ui/empty-state.tsx";
import { Link } from "#web/ui/link.tsx";
import { LoadFailure } from "#web/ui/load-failure.tsx";
import { useAdminTexts } from "../texts/admin-texts.ts";
import { useAdmin } from "../ui/admin-data.ts";
import ui from "../ui/admin-ui.module.css";
import { AdminTitle } from "../ui/screen-head.tsx";
import { AccountLinks } from "./account-links.tsx";
import styles from "./admin.module.css";
import { SECTIONS } from "./sections.ts";

/** Stands between the layout and its screens, so that an error keeps the header and the menu. */
export default function Screen(): ReactNode {
  return <Outlet />;
}

export function ErrorBoundary(): ReactNode {
  const o = useAdminTexts();
  const [home] = SECTIONS[useAdmin().user.role];
  const error = useRouteError();
  const status = isRouteErrorResponse(error) ? error.status : null;
  if (status === 403) {
    return (
      <EmptyState icon="shield" heading="h1" title={o.forbiddenTitle} text={o.forbidden}>
        <AdminTitle title={o.forbiddenTitle} />
        {home ? (
          <Link className={button.primary} to={home.path}>
            {o.toAdmin}
          </Link>
        ) : (
          <a className={button.primary} href="/">
            {o.toStore}
          </a>
        )}
      </EmptyState>
    );
  }
  if (status !== 404) {
    return (
      <>
        <LoadFailure />
        {/* On a phone, the way out is otherwise on a screen that may be the one that failed to load. */}
        <div className={`panel ${ui.head} ${styles.accountOnPhone}`}>
          <AccountLinks />
        </div>
      </>
    );
  }
  return (
    <EmptyState icon="search" heading="h1" title={o.missingTitle}>
      <AdminTitle title={o.missingTitle} />
      <Link className={button.primary} to="/admin">
        {o.toAdmin}
      </Link>
    </EmptyState>
  );
}
