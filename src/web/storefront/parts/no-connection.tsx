import { type ReactNode, useEffect } from "react";
import { isConnectionDown, isNoConnection, setConnectionDown, watchConnection } from "#web/api/connection.ts";
import { workers } from "#web/browser/to-worker.ts";
import { useTexts } from "#web/i18n/texts.ts";
import button from "#web/ui/button.module.css";
import { EmptyState } from "#web/ui/empty-state.tsx";
import { Link } from "#web/ui/link.tsx";

/** Browsers have no error type for a script that did not arrive, only these words. */
const MISSING_SCRIPT = /imported module|module script/i;

/** Without a worker nothing is saved, and the plain failure screen says all there is to say. */
export function isUnsavedPage(error: unknown): boolean {
  const isOffline = isNoConnection(error) || MISSING_SCRIPT.test(String(error));
  return !import.meta.env.SSR && isOffline && Boolean(workers()?.controller);
}

export function NoConnection(): ReactNode {
  const t = useTexts();
  // Loading afresh is the only way to ask again for a script that failed.
  useEffect(() => {
    setConnectionDown(true);
    return watchConnection(() => isConnectionDown() || location.reload());
  }, []);
  return (
    <EmptyState icon="alert" heading="h1" title={t.offline.title} text={t.offline.notSaved}>
      <title>{t.offline.title}</title>
      <button type="button" className={button.primary} onClick={() => location.reload()}>
        {t.common.retry}
      </button>
      <Link className={button.secondary} to="/cart">
        {t.offline.seeCart}
      </Link>
    </EmptyState>
  );
}
