import type { ReactNode, SubmitEvent } from "react";
import { isConnectionDown } from "#web/api/connection.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { Dropdown } from "#web/ui/dropdown.tsx";
import { CsrfField } from "#web/ui/forms/csrf-field.tsx";
import { Icon } from "#web/ui/icon.tsx";
import { Link } from "#web/ui/link.tsx";
import { currentCart, sendPending } from "../state/cart/cart-store.ts";
import { readOutbox, writeOutbox } from "../state/outbox/outbox.ts";
import { within } from "../state/outbox/send-order.ts";
import { useWithReturn } from "../state/return-address.ts";
import { logOutOnDevice } from "../state/session/device-logout.ts";
import { useStore } from "../state/store-data.ts";
import styles from "./user-menu.module.css";

/** How long a logout waits for the cart's last changes to reach the user's account. */
const CART_PATIENCE = 1000;

/** `first` is what the logout waits for. */
export function LogoutForm({ className, first }: { className?: string; first?(): Promise<void> }): ReactNode {
  const { account: t, outbox } = useTexts();

  async function submit(event: SubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget;
    const { order } = readOutbox();
    if (order && !confirm(order.mayHaveArrived ? outbox.logOutUnsure : outbox.logOutAnyway)) return;
    // The waiting order is erased first, so that it is not sent with the cart.
    writeOutbox(null);
    if (currentCart()?.pending.length && !isConnectionDown()) await within(sendPending(), CART_PATIENCE);
    await first?.();
    await logOutOnDevice(form);
  }

  return (
    <form
      method="post"
      action="/logout"
      onSubmit={submit}
      data-done={t.leftAccount}
      data-waiting={t.opensWhenConnected}
    >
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
          {user.role !== "shopper" && <a href="/admin">{t.admin}</a>}
          <Link to="/profile">{t.profile}</Link>
          <Link to="/orders">{t.orders}</Link>
          <Link to="/beneficiaries">{t.beneficiaries}</Link>
        </>
      ) : (
        <LoginLink>{t.logIn}</LoginLink>
      )}
      <Link to="/wishlist">{t.wishlist}</Link>
      {/* A courier with no email logs out in the back office, which warns them. */}
      {user?.email && <LogoutForm />}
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
    <Dropdown align="right" summary={summary}>
      <nav aria-label={t.menu}>
        <AccountLinks />
      </nav>
    </Dropdown>
  );
}
