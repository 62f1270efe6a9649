import type { ReactNode } from "react";
import { isRouteErrorResponse, Outlet, useLocation, useRouteError } from "react-router";
import { useTexts } from "#web/i18n/texts.ts";
import button from "#web/ui/button.module.css";
import { Link } from "#web/ui/link.tsx";
import { LoadFailure } from "#web/ui/load-failure.tsx";
import { MessagePage } from "../parts/message-page.tsx";
import { isUnsavedPage, NoConnection } from "../parts/no-connection.tsx";
import { useStore } from "../state/store-data.ts";
import { brokenLinkKind } from "./broken-link.ts";
import { SearchForm } from "./search-form.tsx";

/** The same in both languages. */
const NOT_FOUND_TITLE = "Unexpected Application Error!";

/** Sits between the layout and the screens, so that an error keeps the header and the footer. */
export default function Screen(): ReactNode {
  return <Outlet />;
}

export function ErrorBoundary(): ReactNode {
  const error = useRouteError();
  if (isUnsavedPage(error)) return <NoConnection />;
  if (!isRouteErrorResponse(error) || error.status !== 404) return <LoadFailure />;
  return <NotFound />;
}

function NotFound(): ReactNode {
  const { common, layout, history } = useTexts();
  const kind = brokenLinkKind(useLocation().pathname);
  const isSearchable = kind === "page" || kind === "product";
  const { user } = useStore();
  return (
    <MessagePage
      icon={isSearchable ? "search" : "alert"}
      title={NOT_FOUND_TITLE}
      text={common.notFound[kind]}
    >
      {isSearchable && <SearchForm label={layout.searchAgain} />}
      {kind === "order" && user && (
        <Link className={button.secondary} to="/orders">
          {history.title}
        </Link>
      )}
      {kind === "order" && (
        <Link className={button.primary} to="/contact">
          {common.contact}
        </Link>
      )}
      <Link className={kind === "order" ? button.quiet : button.primary} to="/shop">
        {common.goToShop}
      </Link>
    </MessagePage>
  );
}
