import type { ReactNode } from "react";
import { formatTotal } from "#domain/money/money.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { Dropdown } from "#web/ui/dropdown.tsx";
import { Icon } from "#web/ui/icon.tsx";
import { Link } from "#web/ui/link.tsx";
import { useScrolledPast } from "#web/ui/use-scrolled-past.ts";
import { CART_LINK_ID, HEADER_FIXED_AFTER } from "../../document/data-saver/page-parts.ts";
import { useCart } from "../state/cart/use-cart.ts";
import { useStore } from "../state/store-data.ts";
import { Brand } from "./brand.tsx";
import { CategoryBar } from "./category-bar.tsx";
import styles from "./header.module.css";
import { PreferencesMenu } from "./preferences-menu.tsx";
import { SearchForm } from "./search-form.tsx";
import { AccountLinks, UserMenu } from "./user-menu.tsx";

export function Header(): ReactNode {
  const t = useTexts();
  const { info } = useStore();
  const isFixed = useScrolledPast(HEADER_FIXED_AFTER);
  return (
    <header className={styles.header}>
      {info.is_demo && <p className={styles.note}>{t.layout.demo}</p>}
      <div className={styles.slot}>
        <div className={styles.bar} data-fixed={isFixed}>
          <div className={`page ${styles.row}`}>
            <MobileMenu />
            <Brand />
            <div className={styles.tools}>
              <div className={styles.search}>
                <SearchForm label={t.layout.searchProducts} hasCategories />
              </div>
              <PreferencesMenu />
              <UserMenu />
            </div>
            <CartLink />
          </div>
        </div>
      </div>
      <CategoryBar />
    </header>
  );
}

function MobileMenu(): ReactNode {
  const t = useTexts();
  const summary = (
    <>
      <Icon name="menu" size={24} />
      <span className="visually-hidden">{t.layout.menu}</span>
    </>
  );
  return (
    <Dropdown className={styles.menu} align="left" summary={summary}>
      <nav aria-label={t.layout.menu}>
        <Link to="/">{t.layout.home}</Link>
        <Link to="/shop">{t.layout.shop}</Link>
        {useStore().categories.length > 0 && <Link to="/categories">{t.layout.categories}</Link>}
        <Link to="/cart">{t.layout.cart}</Link>
        <Link to="/list">{t.cart.fromList}</Link>
        <Link to="/offline">{t.offline.link}</Link>
        <hr />
        <AccountLinks />
      </nav>
    </Dropdown>
  );
}

function CartLink(): ReactNode {
  const t = useTexts();
  const { currency } = useStore();
  const { count, total } = useCart();
  return (
    <Link to="/cart" id={CART_LINK_ID} className={styles.cart}>
      <Icon name="bag" size={22} />
      <span className="visually-hidden">{t.layout.cart}: </span>
      <span className={styles.count}>{count}</span>
      <span className="visually-hidden"> {t.layout.cartCount(count)}, </span>
      {formatTotal(total, currency)}
    </Link>
  );
}
