import type { ReactNode } from "react";
import { isRouteErrorResponse, Outlet, useRouteError } from "react-router";
import button from "#web/ui/button.module.css";
import { EmptyState } from "#web/ui/empty-state.tsx";
import { Link } from "#web/ui/link.tsx";
import { LoadFailure } from "#web/ui/load-failure.tsx";
import { useOfficeTexts } from "../texts/office-texts.ts";
import ui from "../ui/office-ui.module.css";
import { AccountLinks } from "./account-links.tsx";
import styles from "./office.module.css";
import { useOffice } from "./office-data.ts";
import { OfficeTitle } from "./office-title.tsx";
import { SECTIONS } from "./sections.ts";

/** Stands between the layout and its screens, so that an error keeps the header and the menu. */
export default function OfficeFrame(): ReactNode {
  return <Outlet />;
}

export function ErrorBoundary(): ReactNode {
  const o = useOfficeTexts();
  const [home] = SECTIONS[useOffice().user.role];
  const error = useRouteError();
  const status = isRouteErrorResponse(error) ? error.status : null;
  if (status === 403) {
    return (
      <EmptyState icon="shield" heading="h1" title={o.forbiddenTitle} text={o.forbidden}>
        <OfficeTitle title={o.forbiddenTitle} />
        {home ? (
          <Link className={button.primary} to={home.path}>
            {o.toOffice}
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
      <OfficeTitle title={o.missingTitle} />
      <Link className={button.primary} to="/admin">
        {o.toOffice}
      </Link>
    </EmptyState>
  );
}
