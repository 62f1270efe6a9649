import { type ReactNode, useEffect, useMemo, useRef } from "react";
import {
  type LoaderFunctionArgs,
  Outlet,
  type ShouldRevalidateFunctionArgs,
  useLoaderData,
  useLocation,
  useNavigation,
  useNavigationType,
} from "react-router";
import { getUser } from "#web/api/accounts.ts";
import { apiContext } from "#web/api/client.ts";
import { isConnectionDown } from "#web/api/connection.ts";
import { getStoreInfo } from "#web/api/store.ts";
import { type Texts, TextsContext, useTexts } from "#web/i18n/texts.ts";
import storeLayout from "#web/storefront/layout/layout.module.css";
import { orLogin } from "#web/storefront/parts/loaders/or-login.ts";
import { useSessionSync } from "#web/storefront/state/session/browser-session.ts";
import { AddressNotice } from "#web/ui/address-notice.tsx";
import button from "#web/ui/button.module.css";
import { Link } from "#web/ui/link.tsx";
import { Toaster } from "#web/ui/toaster.tsx";
import { useHydrated } from "#web/ui/use-hydrated.ts";
import { ApiError } from "../../api/client.ts";
import { PhoneNotices } from "../dispatch/phone/notices.tsx";
import { readSaved } from "../dispatch/phone/saved-sheet.ts";
import { useAdminTexts } from "../texts/admin-texts.ts";
import type { AdminData } from "../ui/admin-data.ts";
import { getPulse, PulseContext, useFollowedPulse } from "../ui/pulse.ts";
import { afterSending } from "../ui/sending.ts";
import { AccountLinks } from "./account-links.tsx";
import styles from "./admin.module.css";
import { AdminMenu } from "./admin-menu.tsx";
import { OfficeManifest } from "./installing.tsx";
import { LanguageSwitch } from "./language-switch.tsx";
import { UnsavedNotices } from "./unsaved-notices.tsx";

async function load({ request, context }: LoaderFunctionArgs): Promise<AdminData> {
  const api = context.get(apiContext);
  const [user, info, pulse] = await Promise.all([
    orLogin(getUser(api), request),
    getStoreInfo(api),
    getPulse(api),
  ]);
  // A poll that failed is made good by the next one.
  const first = pulse instanceof ApiError ? { stamp: "", new_orders: 0 } : pulse;
  return { user, info: info.data, pulse: user.role === "shopper" ? null : first };
}

/** A courier's page that has opened with no connection has its saved frame. */
async function loadOrSaved(args: LoaderFunctionArgs): Promise<AdminData> {
  return (isConnectionDown() && readSaved()?.admin) || load(args);
}

export { load as loader, loadOrSaved as clientLoader };

export const clientMiddleware: (typeof afterSending)[] = [afterSending];

/** The settings hold the store's name and colour, and a schedule adds the days to the menu. */
export function shouldRevalidate({ formAction }: ShouldRevalidateFunctionArgs): boolean {
  return /^\/admin\/(settings|zones\/\w+\/schedule)/.test(formAction ?? "");
}

export function headers(): HeadersInit {
  return { "Cache-Control": "private, no-store" };
}

/** The shared components read the storefront's catalogue, so the back office adds its own words to it. */
function useSharedTexts(): Texts {
  const t = useTexts();
  const { notices, loadFailed } = useAdminTexts();
  return useMemo(
    () => ({ ...t, common: { ...t.common, loadFailed }, notices: { ...t.notices, ...notices } }),
    [t, notices, loadFailed],
  );
}

export default function AdminLayout(): ReactNode {
  const t = useSharedTexts();
  const o = useAdminTexts();
  const { info, user, pulse } = useLoaderData<AdminData>();
  const followed = useFollowedPulse(pulse);
  const { pathname, hash } = useLocation();
  const isBusy = useNavigation().state !== "idle";
  const isBack = useNavigationType() === "POP";
  const main = useRef<HTMLElement>(null);
  const shownPath = useRef(pathname);
  useSessionSync(user.id);

  useEffect(() => {
    if (shownPath.current === pathname) return;
    shownPath.current = pathname;
    main.current?.focus({ preventScroll: true });
    // A form keeps the scroll, which is wrong when it leads to another screen.
    if (!isBack && !hash) window.scrollTo(0, 0);
  }, [pathname, hash, isBack]);

  return (
    <TextsContext value={t}>
      <div
        className={styles.admin}
        data-hydrated={useHydrated()}
        style={{ ["--accent" as string]: info.accent_color }}
      >
        <meta name="robots" content="noindex" />
        {pulse && <OfficeManifest colour={info.accent_color} />}
        {isBusy && <div className={storeLayout.progress} />}
        <header className={styles.header}>
          {info.is_demo && <p className={styles.demo}>{t.layout.demo}</p>}
          <div className={`page ${styles.bar}`}>
            <Link className={styles.name} to="/admin">
              <b>{info.store_name}</b> <span className="muted">{o.admin}</span>
            </Link>
            <a className={button.quiet} href="/">
              {o.toStore}
            </a>
            <div className={styles.account}>
              <AccountLinks />
            </div>
            <LanguageSwitch />
          </div>
        </header>
        <div className={`page ${styles.body}`}>
          <PulseContext value={followed}>
            <AdminMenu />
            <main ref={main} className={`stack ${styles.main}`} tabIndex={-1} aria-busy={isBusy}>
              <UnsavedNotices />
              {pulse && <PhoneNotices />}
              <Outlet />
            </main>
          </PulseContext>
        </div>
        <Toaster />
        <AddressNotice />
      </div>
    </TextsContext>
  );
}
