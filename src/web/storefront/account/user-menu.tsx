import type { ReactNode, SubmitEvent } from "react";
import toast from "react-hot-toast/headless";
import { logOut } from "#web/api/accounts.ts";
import { browserApi } from "#web/api/browser-client.ts";
import { ApiError, attempt } from "#web/api/client.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { withNotice } from "#web/ui/address-notice.tsx";
import { Dropdown } from "#web/ui/dropdown.tsx";
import { CsrfField } from "#web/ui/forms/csrf-field.tsx";
import { Icon } from "#web/ui/icon.tsx";
import { Link } from "#web/ui/link.tsx";
import { sendPending } from "../cart/cart-store.ts";
import { useStore } from "../layout/store-data.ts";
import { readOutbox } from "../outbox/outbox.ts";
import { handStorageTo } from "./browser-session.ts";
import { useWithReturn } from "./return-address.ts";
import styles from "./user-menu.module.css";

export const AFTER_LOGOUT: string = withNotice("/", "loggedOut");

export function LogoutForm({ className }: { className?: string }): ReactNode {
  const { account: t, outbox } = useTexts();

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (readOutbox().order && !confirm(outbox.logOutAnyway)) return;
    await sendPending();
    if ((await attempt(logOut(browserApi))) instanceof ApiError) return void toast.error(t.logoutFailed);
    handStorageTo(null);
    location.assign(AFTER_LOGOUT);
  }

  return (
    <form method="post" action="/logout" onSubmit={submit}>
      <CsrfField />
      <button type="submit" className={className}>
        {t.logOut}
      </button>
    </form>
  );
}

function LoginLink({ className, children }: { className?: string; children: ReactNode }): ReactNode {
  return (
    <Link className={className} to={useWithReturn()("/login")} rel="nofollow">
      {children}
    </Link>
  );
}

/** For a dropdown's panel. */
export function AccountLinks(): ReactNode {
  const t = useTexts().account;
  const { user } = useStore();
  return (
    <>
      {user ? (
        <>
          {user.role !== "shopper" && <a href="/admin">{t.office}</a>}
          <Link to="/profile">{t.profile}</Link>
          <Link to="/orders">{t.orders}</Link>
        </>
      ) : (
        <LoginLink>{t.logIn}</LoginLink>
      )}
      <Link to="/wishlist">{t.wishlist}</Link>
      {user && <LogoutForm />}
    </>
  );
}

export function UserMenu(): ReactNode {
  const t = useTexts().account;
  const { user } = useStore();
  if (!user) {
    return (
      <>
        <Link className={styles.wishlist} to="/wishlist" aria-label={t.wishlist}>
          <Icon name="heart" size={24} />
        </Link>
        <LoginLink className={styles.login}>
          <Icon name="user" size={24} />
          <span className={styles.label}>{t.logIn}</span>
        </LoginLink>
      </>
    );
  }
  const summary = (
    <>
      <span className={styles.avatar}>
        <Icon name="user" />
      </span>
      <span className="visually-hidden">{t.menu}: </span>
      <span className={styles.label}>{user.name}</span>
    </>
  );
  return (
    <Dropdown className={styles.menu} align="right" summary={summary}>
      <nav aria-label={t.menu}>
        <AccountLinks />
      </nav>
    </Dropdown>
  );
}
