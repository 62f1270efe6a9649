import type { ReactNode } from "react";
import { useLocation, useRouteError } from "react-router";
import { ApiError, UNREACHABLE } from "../api/client.ts";
import { useTexts } from "../i18n/texts.ts";
import button from "./button.module.css";
import { EmptyState } from "./empty-state.tsx";

/** For an error boundary. The link loads the page afresh, which also mends a script that failed to arrive. */
export function LoadFailure(): ReactNode {
  const t = useTexts();
  const error = useRouteError();
  const { pathname, search } = useLocation();
  const isOffline = error instanceof ApiError && error.status === UNREACHABLE;
  return (
    <EmptyState
      icon="alert"
      heading="h1"
      title={t.common.loadFailedTitle}
      text={isOffline ? t.common.networkError : t.common.loadFailed}
    >
      <title>{t.common.loadFailedTitle}</title>
      <a className={button.primary} href={pathname.replace(/^\/+/, "/") + search}>
        {t.common.retry}
      </a>
    </EmptyState>
  );
}
