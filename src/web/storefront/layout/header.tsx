import { type ReactNode, useState } from "react";
import { useLocation } from "react-router";
import { formatTotal } from "#domain/money/money.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { Dropdown } from "#web/ui/dropdown.tsx";
import { Icon } from "#web/ui/icon.tsx";
import { Link } from "#web/ui/link.tsx";
import { useScrolledPast } from "#web/ui/use-scrolled-past.ts";
import { CART_LINK_ID } from "../../document/data-saver/page-parts.ts";
import { useCart } from "../state/cart/use-cart.ts";
import { useStore } from "../state/store-data.ts";
import { Brand } from "./brand.tsx";
import { CategoryBar } from "./category-bar.tsx";
import styles from "./header.module.css";
import { SearchForm } from "./search-form.tsx";
import { CurrencyMenu, DataSaverSwitch, LanguageSwitch } from "./switches.tsx";
import { AccountLinks, UserMenu } from "./user-menu.tsx";

const FIXED_AFTER = 150;

export function Header(): ReactNode {
  const t = useTexts();
  const { info } = useStore();
  const isFixed = useScrolledPast(FIXED_AFTER);
  // On a phone the fixed header has no room for the search field, so it opens over the page until the next one.
  const location = useLocation();
  const [searchOpenedAt, setSearchOpenedAt] = useState<string>();
  const isSearching = isFixed && searchOpenedAt === location.key;

  return (
    <header className={styles.header}>
      <div className={styles.strip}>
        <div className={`page ${styles.stripRow}`}>
          <p className={styles.note}>{info.is_demo ? t.layout.demo : info.store_phone}</p>
          <DataSaverSwitch />
          <LanguageSwitch />
          <CurrencyMenu />
        </div>
      </div>
      <div className={styles.slot}>
        <div className={styles.bar} data-fixed={isFixed} data-searching={isSearching}>
          <div className={`page ${styles.row}`}>
            <MobileMenu />
            <Brand />
            <div className={styles.search}>
              <SearchForm label={t.layout.searchProducts} hasCategories takesFocus={isSearching} />
            </div>
            <div className={styles.tools}>
              <button
                type="button"
                className={styles.searchToggle}
                aria-label={t.layout.searchProducts}
                aria-expanded={isSearching}
                onClick={() => setSearchOpenedAt(isSearching ? undefined : location.key)}
              >
                <Icon name={isSearching ? "close" : "search"} size={22} />
              </button>
              <UserMenu />
              <CartLink />
            </div>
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
        <Link to="/cart">{t.layout.cart}</Link>
        <Link to="/list">{t.cart.fromList}</Link>
        <hr />
        <AccountLinks />
        <hr />
        {useStore().categories.map(({ id, name }) => (
          <Link key={id} to={`/shop?category=${id}`}>
            {name}
          </Link>
        ))}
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
      <span className={styles.total}>{formatTotal(total, currency)}</span>
    </Link>
  );
}
