import { type ReactNode, useEffect, useMemo, useRef } from "react";
import {
  Link,
  type LoaderFunctionArgs,
  Outlet,
  useLoaderData,
  useLocation,
  useNavigation,
} from "react-router";
import type { StoreInfo } from "#contract/settings.ts";
import { apiContext } from "#web/api/client.ts";
import { getStoreInfo } from "#web/api/store.ts";
import { type Texts, TextsContext, useTexts } from "#web/i18n/texts.ts";
import frame from "#web/storefront/layout/layout.module.css";
import { LanguageSwitch } from "#web/storefront/preferences/switches.tsx";
import { AddressNotice } from "#web/ui/address-notice.tsx";
import button from "#web/ui/button.module.css";
import { Toaster } from "#web/ui/toaster.tsx";
import { useHydrated } from "#web/ui/use-hydrated.ts";
import { useOfficeTexts } from "../texts/office-texts.ts";
import styles from "./office.module.css";

async function load({ context }: LoaderFunctionArgs): Promise<StoreInfo> {
  return (await getStoreInfo(context.get(apiContext))).data;
}

export const loader: typeof load = load;
export const clientLoader: typeof load = load;

export function shouldRevalidate(): boolean {
  return false;
}

export function headers(): HeadersInit {
  return { "Cache-Control": "private, no-store" };
}

/** The shared components read the storefront's catalogue, so the office adds its own words to it. */
function useSharedTexts(): Texts {
  const t = useTexts();
  const { notices, loadFailed } = useOfficeTexts();
  return useMemo(
    () => ({ ...t, common: { ...t.common, loadFailed }, notices: { ...t.notices, ...notices } }),
    [t, notices, loadFailed],
  );
}

export default function OfficeLayout(): ReactNode {
  const t = useSharedTexts();
  const o = useOfficeTexts();
  const info = useLoaderData<StoreInfo>();
  const { pathname } = useLocation();
  const isBusy = useNavigation().state !== "idle";
  const main = useRef<HTMLElement>(null);
  const shownPath = useRef(pathname);

  useEffect(() => {
    if (shownPath.current !== pathname) main.current?.focus({ preventScroll: true });
    shownPath.current = pathname;
  }, [pathname]);

  return (
    <TextsContext value={t}>
      <div
        className={styles.office}
        data-hydrated={useHydrated()}
        style={{ ["--accent" as string]: info.accent_color }}
      >
        <meta name="robots" content="noindex" />
        {isBusy && <div className={frame.progress} />}
        <header className={styles.header}>
          {info.is_demo && <p className={styles.demo}>{t.layout.demo}</p>}
          <div className={`page ${styles.bar}`}>
            <Link className={styles.name} to="/admin">
              <b>{info.store_name}</b> <span className="muted">{o.office}</span>
            </Link>
            <a className={button.quiet} href="/">
              {o.toStore}
            </a>
            <LanguageSwitch />
          </div>
        </header>
        <main ref={main} className={`page stack ${frame.main}`} tabIndex={-1} aria-busy={isBusy}>
          <Outlet />
        </main>
        <Toaster />
        <AddressNotice />
      </div>
    </TextsContext>
  );
}
