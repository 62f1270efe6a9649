import type { ReactNode } from "react";
import { isRouteErrorResponse, Link, useRouteError } from "react-router";
import button from "#web/ui/button.module.css";
import { EmptyState } from "#web/ui/empty-state.tsx";
import { LoadFailure } from "#web/ui/load-failure.tsx";
import { useOfficeTexts } from "../texts/office-texts.ts";
import { OfficeTitle } from "./office-title.tsx";

/** Each screen's error boundary, so that an error keeps the header. */
export function OfficeError(): ReactNode {
  const o = useOfficeTexts();
  const error = useRouteError();
  const status = isRouteErrorResponse(error) ? error.status : null;
  if (status === 403) {
    return (
      <EmptyState icon="shield" heading="h1" title={o.forbiddenTitle} text={o.forbidden}>
        <OfficeTitle title={o.forbiddenTitle} />
        <a className={button.primary} href="/">
          {o.toStore}
        </a>
      </EmptyState>
    );
  }
  if (status !== 404) return <LoadFailure />;
  return (
    <EmptyState icon="search" heading="h1" title={o.missingTitle}>
      <OfficeTitle title={o.missingTitle} />
      <Link className={button.primary} to="/admin">
        {o.list.all}
      </Link>
    </EmptyState>
  );
}
