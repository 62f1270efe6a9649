import type { ComponentProps, MouseEvent, ReactNode, SubmitEvent } from "react";
import toast from "react-hot-toast/headless";
import { useLocation, useRouteLoaderData } from "react-router";
import { CURRENCY_COOKIE } from "#domain/store/cookies.ts";
import { browserApi } from "#web/api/browser-client.ts";
import { ApiError, attempt } from "#web/api/client.ts";
import { isConnectionDown } from "#web/api/connection.ts";
import { keepPreference } from "#web/api/cookies.ts";
import { changeCurrency } from "#web/api/store.ts";
import { usePageMode } from "#web/document/page-mode.ts";
import { useLanguage, useTexts } from "#web/i18n/texts.ts";
import { withNotice } from "#web/ui/address-notice.tsx";
import { Dropdown } from "#web/ui/dropdown.tsx";
import { CsrfField } from "#web/ui/forms/csrf-field.tsx";
import { Strokes } from "#web/ui/icon.tsx";
import { useHydrated } from "#web/ui/use-hydrated.ts";
import { browserSavesData } from "../../document/data-saver/browser-choice.ts";
import type { CheckoutData } from "../state/checkout/load-checkout.ts";
import { useAddressHere } from "../state/confirmation.ts";
import { withoutPriceFilter } from "../state/shop-filters.ts";
import { useStore } from "../state/store-data.ts";
import styles from "./preferences-menu.module.css";

const GLOBE = "M21 12a9 9 0 1 1-18 0 9 9 0 0 1 18 0zH3m9-9c-5 5-5 13 0 18 5-5 5-13 0-18";

/** Until scripts keep what is typed in checkout or in a list, a switch posts that form instead of its own. */
function useWithPageForm(): ComponentProps<"button"> | undefined {
  const isCheckout = useRouteLoaderData<CheckoutData>("checkout")?.quote.items.length;
  const isList = useLocation().pathname === "/list";
  const form = isCheckout ? "checkout" : isList && "list";
  return !useHydrated() && form ? { form, formAction: "/preferences" } : undefined;
}

export function PreferenceForm({ children }: { children: ReactNode }): ReactNode {
  const t = useTexts();

  /** Posted with no connection, the form would end on the browser's own error page. */
  function stayIfOffline(event: SubmitEvent): void {
    if (!isConnectionDown()) return;
    event.preventDefault();
    toast.error(t.offline.needsConnection, { id: "offline" });
  }

  return (
    <form method="post" action="/preferences" onSubmit={stayIfOffline}>
      <CsrfField />
      <input type="hidden" name="return_to" value={useAddressHere()} />
      {children}
    </form>
  );
}

/** The currency, the language and data saver, under one tap. Each is a plain post: the whole page changes. */
export function PreferencesMenu(): ReactNode {
  const t = useTexts();
  const { currencies, currency } = useStore();
  const here = useAddressHere();
  const withPageForm = useWithPageForm();
  const isHydrated = useHydrated();
  const savesData = usePageMode().savesData || (isHydrated && browserSavesData());
  const otherLanguage = useLanguage() === "es" ? "en" : "es";

  async function choose(event: MouseEvent, code: string): Promise<void> {
    if (isConnectionDown()) return;
    event.preventDefault();
    const reply = await attempt(changeCurrency(browserApi, code));
    // The choice is only a cookie, so it takes effect even when the call is missing or broken.
    if (reply instanceof ApiError && reply.status !== 404 && reply.status !== 500) {
      toast.error(t.layout.currencyFailed);
      return;
    }
    keepPreference(CURRENCY_COOKIE, code);
    const path = withNotice(withoutPriceFilter(here), "currencyChanged");
    history.replaceState(history.state, "", path);
    location.reload();
  }

  const summary = (
    <>
      <Strokes path={GLOBE} />
      <span className="visually-hidden">{t.layout.preferences}: </span>
      {currency.short_name}
    </>
  );
  return (
    <PreferenceForm>
      {/* Enter presses the first of a form's buttons in the page, which must not be a switch. */}
      {withPageForm && (
        <button
          type="submit"
          form={withPageForm.form}
          name="intent"
          value="review"
          className="visually-hidden"
          tabIndex={-1}
          aria-hidden="true"
        />
      )}
      <Dropdown className={styles.menu} align="right" summary={summary}>
        {currencies.map(({ short_name, name }) => (
          <button
            key={short_name}
            type="submit"
            name="currency"
            value={short_name}
            aria-current={short_name === currency.short_name}
            onClick={(event) => choose(event, short_name)}
            {...withPageForm}
          >
            <b>{short_name}</b> {name}
          </button>
        ))}
        <hr />
        <button type="submit" name="language" value={otherLanguage} lang={otherLanguage} {...withPageForm}>
          <b aria-hidden="true">{otherLanguage.toUpperCase()}</b>
          {otherLanguage === "en" ? "English" : "Español"}
        </button>
        <hr />
        <button
          type="submit"
          role="switch"
          aria-checked={savesData}
          className={styles.saver}
          name="data_saver"
          value={savesData ? "off" : "on"}
          {...withPageForm}
        >
          <span>
            {t.dataSaver.name} <small>{t.dataSaver.effect}</small>
          </span>
        </button>
      </Dropdown>
    </PreferenceForm>
  );
}
