import type { ReactNode } from "react";
import { isRouteErrorResponse, Outlet, useRouteError } from "react-router";
import { useTexts } from "#web/i18n/texts.ts";
import button from "#web/ui/button.module.css";
import { EmptyState } from "#web/ui/empty-state.tsx";
import { Link } from "#web/ui/link.tsx";
import { LoadFailure } from "#web/ui/load-failure.tsx";
import { PageMeta } from "../layout/page-meta.tsx";
import { SearchForm } from "../layout/search-form.tsx";
import { isUnsavedPage, OfflineScreen } from "../offline/offline-screen.tsx";

/** The same in both languages. */
const NOT_FOUND_TITLE = "Unexpected Application Error!";

/** Sits between the layout and the screens, so that an error keeps the header and the footer. */
export default function ErrorFrame(): ReactNode {
  return <Outlet />;
}

export function ErrorBoundary(): ReactNode {
  const t = useTexts();
  const error = useRouteError();
  if (isUnsavedPage(error)) return <OfflineScreen />;
  if (!isRouteErrorResponse(error) || error.status !== 404) return <LoadFailure />;
  return (
    <EmptyState icon="search" heading="h1" title={NOT_FOUND_TITLE} text={t.common.notFound}>
      <PageMeta title={NOT_FOUND_TITLE} isPrivate />
      <SearchForm label={t.layout.searchAgain} />
      <Link className={button.primary} to="/shop">
        {t.common.goToShop}
      </Link>
    </EmptyState>
  );
}
