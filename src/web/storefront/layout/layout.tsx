import { type ReactNode, useEffect, useRef } from "react";
import {
  type LoaderFunctionArgs,
  Outlet,
  type ShouldRevalidateFunctionArgs,
  useLocation,
  useNavigation,
} from "react-router";
import { apiContext } from "#web/api/client.ts";
import { useDelivery } from "#web/delivery/delivery.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { AddressNotice } from "#web/ui/address-notice.tsx";
import { Toaster } from "#web/ui/toaster.tsx";
import { useHydrated } from "#web/ui/use-hydrated.ts";
import { useSessionSync } from "../account/browser-session.ts";
import { useCartSync } from "../cart/use-cart.ts";
import { DataSaverStatus } from "../data-saver/status.tsx";
import { wantsFreshData, withSavedCopy } from "../offline/saved-copies.ts";
import { SavedCopyMark } from "../offline/saved-copy-mark.tsx";
import { OpenOrders } from "../open-orders/open-orders.tsx";
import { OutboxNotice } from "../outbox/outbox-notice.tsx";
import { Footer } from "./footer.tsx";
import { Header } from "./header.tsx";
import styles from "./layout.module.css";
import { loadStoreData, type StoreData, useStore, withLocalCart } from "./store-data.ts";

function load({ context }: LoaderFunctionArgs): Promise<StoreData> {
  return loadStoreData(context.get(apiContext));
}

export const loader: typeof load = load;
export const clientLoader: typeof load = withSavedCopy(load, { isFrame: true, adapt: withLocalCart });

/** Loaded once for each visit: the cart keeps itself up to date, and only the profile changes the rest. */
export function shouldRevalidate({ formData, actionResult }: ShouldRevalidateFunctionArgs): boolean {
  return wantsFreshData("store") || (formData?.get("intent") === "update-profile" && !actionResult);
}

export default function StoreLayout(): ReactNode {
  const t = useTexts();
  const { info, user } = useStore();
  const { pathname } = useLocation();
  const isBusy = useNavigation().state !== "idle";
  const isHydrated = useHydrated();
  const { savesData } = useDelivery();
  const main = useRef<HTMLElement>(null);
  const shownPath = useRef(pathname);
  useSessionSync(user?.id ?? null);
  useCartSync();

  // After a change of screen, a keyboard or a screen reader goes on from the new content.
  useEffect(() => {
    if (shownPath.current !== pathname) main.current?.focus({ preventScroll: true });
    shownPath.current = pathname;
  }, [pathname]);

  return (
    <div
      className={styles.store}
      data-hydrated={isHydrated}
      style={{ ["--accent" as string]: info.accent_color }}
    >
      <link rel="manifest" href="/manifest.webmanifest" />
      <meta name="theme-color" content={info.accent_color} />
      <div className={styles.preloader} data-testid="preloader" />
      {isBusy && <div className={styles.progress} />}
      <a className={styles.skip} href="#content">
        {t.layout.skip}
      </a>
      <Header />
      <main ref={main} id="content" className={`page stack ${styles.main}`} tabIndex={-1} aria-busy={isBusy}>
        <SavedCopyMark />
        <OutboxNotice />
        <OpenOrders />
        <Outlet />
      </main>
      <Footer />
      {import.meta.env.SSR && savesData ? <DataSaverStatus /> : <Toaster />}
      <AddressNotice />
    </div>
  );
}
