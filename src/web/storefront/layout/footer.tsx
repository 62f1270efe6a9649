import type { ReactNode } from "react";
import { PAGE_SLUGS } from "#domain/store/pages.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { Icon } from "#web/ui/icon.tsx";
import { Link } from "#web/ui/link.tsx";
import { SignUpForm } from "../parts/newsletter/sign-up-form.tsx";
import { useStore } from "../state/store-data.ts";
import styles from "./footer.module.css";

export function Footer(): ReactNode {
  const t = useTexts();
  const { info, destination } = useStore();
  const networks = Object.entries({
    Facebook: info.facebook_url,
    Instagram: info.instagram_url,
    X: info.twitter_url,
  });
  return (
    <footer className={styles.footer}>
      <div className={`page ${styles.columns}`}>
        <div className={styles.links}>
          <b>{info.store_name}</b>
          {networks.map(
            ([name, url]) =>
              url && (
                <a key={name} href={url} target="_blank" rel="noreferrer">
                  {name}
                </a>
              ),
          )}
          <p>{info.store_description}</p>
          <p>{info.store_address}</p>
          {info.store_phone && <a href={`tel:${info.store_phone.replace(/\s/g, "")}`}>{info.store_phone}</a>}
          {info.store_email && <a href={`mailto:${info.store_email}`}>{info.store_email}</a>}
        </div>
        <div>
          <details className={styles.fold} suppressHydrationWarning>
            <summary>
              {t.layout.help}
              <Icon name="down" size={16} />
            </summary>
          </details>
          <div className={styles.links}>
            <Link to="/shop">{t.layout.shop}</Link>
            {destination !== undefined && <Link to="/deliver-to">{t.delivery.ask}</Link>}
            <Link to="/offline">{t.offline.link}</Link>
            <Link to="/list">{t.cart.fromList}</Link>
            {PAGE_SLUGS.map((slug) => (
              <Link key={slug} to={`/${slug}`}>
                {t.pages[slug]}
              </Link>
            ))}
          </div>
        </div>
        <div>
          <SignUpForm />
          {info.takes_cards && (
            <p className={styles.cards}>
              {t.layout.cardsAccepted}
              <CardBrands />
            </p>
          )}
        </div>
      </div>
    </footer>
  );
}

function CardBrands(): ReactNode {
  return (
    <>
      <svg role="img" aria-label="Visa" width="46" height="30" viewBox="0 0 46 30">
        <path
          d="m8 10 4 10 4-10m4 0-1 10m11-9c-7-3-8 3-4 4s3 7-4 4m10 1 4-10 3 10m-5-3h4"
          fill="none"
          stroke="#1a1f71"
          strokeWidth="2.4"
          strokeLinejoin="round"
        />
      </svg>
      <svg role="img" aria-label="Mastercard" width="46" height="30" viewBox="0 0 46 30">
        <circle cx="18" cy="15" r="8" fill="#eb001b" />
        <circle cx="28" cy="15" r="8" fill="#f79e1b" opacity=".88" />
      </svg>
    </>
  );
}
