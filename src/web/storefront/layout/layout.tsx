import { type ReactNode, useEffect, useRef } from "react";
import {
  type LoaderFunctionArgs,
  Outlet,
  type ShouldRevalidateFunctionArgs,
  useLocation,
  useNavigation,
} from "react-router";
import { apiContext } from "#web/api/client.ts";
import { getFrame } from "#web/api/store.ts";
import { usePageMode } from "#web/document/page-mode.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { AddressNotice } from "#web/ui/address-notice.tsx";
import { Toaster } from "#web/ui/toaster.tsx";
import { useHydrated } from "#web/ui/use-hydrated.ts";
import { wantsFreshData, withSavedCopy } from "../parts/loaders/with-saved-copy.ts";
import { readSavedCart } from "../state/cart/saved-cart.ts";
import { useCartSync } from "../state/cart/use-cart.ts";
import { useSessionSync } from "../state/session/browser-session.ts";
import { shopPageSize } from "../state/shop-filters.ts";
import { type StoreData, useStore } from "../state/store-data.ts";
import { DataSaverStatus } from "./data-saver-status.tsx";
import { EarlyNotes } from "./early-notes.tsx";
import { Footer } from "./footer.tsx";
import { Header } from "./header.tsx";
import styles from "./layout.module.css";
import { LineNotice } from "./line-notice.tsx";
import { OpenOrders } from "./open-orders.tsx";
import { OutboxNotice } from "./outbox-notice.tsx";
import { SavedCopyMark } from "./saved-copy-mark.tsx";

async function load({ context }: LoaderFunctionArgs): Promise<StoreData> {
  const { wished_ids, ...frame } = (await getFrame(context.get(apiContext))).data;
  return { ...frame, wishedIds: wished_ids };
}

/** The cart in a saved copy is older than the one that the browser keeps. */
function withLocalCart(saved: StoreData): StoreData {
  const local = readSavedCart();
  if (local?.currency !== saved.cart.currency) return saved;
  const isSame = JSON.stringify(local.items) === JSON.stringify(saved.cart.data);
  return isSame ? saved : { ...saved, cart: { data: local.items, currency: local.currency }, discount: null };
}

export { load as loader };

export const clientLoader: typeof load = withSavedCopy(load, { isFrame: true, adapt: withLocalCart });

/** Loaded once for each visit: the cart keeps itself up to date, and only the profile and the destination change the rest. */
export function shouldRevalidate({
  formAction,
  formData,
  actionResult,
}: ShouldRevalidateFunctionArgs): boolean {
  const isChange = formData?.get("intent") === "update-profile" || formAction?.startsWith("/deliver-to");
  return wantsFreshData("store") || Boolean(isChange && !actionResult);
}

export default function StoreLayout(): ReactNode {
  const t = useTexts();
  const { info, user } = useStore();
  const { pathname } = useLocation();
  const isBusy = useNavigation().state !== "idle";
  const isHydrated = useHydrated();
  const { savesData } = usePageMode();
  const main = useRef<HTMLElement>(null);
  const shownPath = useRef(pathname);
  useSessionSync(user?.id ?? null);
  useCartSync();

  useEffect(() => {
    shopPageSize.known = info.shop_page_size;
  }, [info]);

  // After a change of screen, a keyboard or a screen reader goes on from the new content.
  useEffect(() => {
    if (shownPath.current !== pathname) main.current?.focus({ preventScroll: true });
    shownPath.current = pathname;
  }, [pathname]);

  return (
    <div
      className={styles.store}
      data-hydrated={isHydrated}
      data-has-bar={pathname === "/cart" || undefined}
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
      {import.meta.env.SSR && savesData ? (
        <DataSaverStatus />
      ) : (
        <Toaster>
          <EarlyNotes />
          <LineNotice />
        </Toaster>
      )}
      <AddressNotice />
    </div>
  );
}
