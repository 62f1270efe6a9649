import { type ReactNode, useRef, useState } from "react";
import { usePageMode } from "#web/document/page-mode.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { Autoplay } from "#web/ui/autoplay.tsx";
import button from "#web/ui/button.module.css";
import { Link } from "#web/ui/link.tsx";
import { Picture } from "#web/ui/picture.tsx";
import { useHydrated } from "#web/ui/use-hydrated.ts";
import { useStore } from "../../state/store-data.ts";
import styles from "./banners.module.css";

const PRICE_OF_EMPTY_STORE = "$250";

export function Banners(): ReactNode {
  const t = useTexts();
  const { info } = useStore();
  const { savesData } = usePageMode();
  const slides = useRef<HTMLDivElement>(null);
  const isHydrated = useHydrated();
  // A picture is not downloaded until its banner has been reached.
  const [{ current, reached }, setPosition] = useState({ current: 0, reached: 0 });
  const show = (next: number): void => setPosition({ current: next, reached: Math.max(reached, next) });

  const slogan = t.home.fallbackBanner(info.lowestPriceFormatted ?? PRICE_OF_EMPTY_STORE);
  const fallback = { image: "", title: slogan, text: info.store_description, link: "/shop" };
  const banners = info.banners.length > 0 ? info.banners : [fallback];
  return (
    <section className={styles.banners} aria-label={t.home.banners}>
      <div ref={slides} className={styles.slides}>
        {banners.map(({ image, title, text, link }, position) => (
          <div key={image + title} className={styles.slide} data-current={position === current}>
            {(image || !savesData) && position <= reached && (
              <Picture
                src={image || undefined}
                emblem="combo"
                sizes="(max-width: 575px) 240px, 720px"
                maxWidth={1280}
                isMain
                className={styles.art}
              />
            )}
            <div className={styles.words}>
              {title && <h2>{title}</h2>}
              <p>{text}</p>
              <Link className={button.primary} to={link}>
                {t.home.shopNow}
              </Link>
            </div>
          </div>
        ))}
      </div>
      {isHydrated && banners.length > 1 && (
        <div className={styles.controls}>
          {banners.map(({ image, title }, position) => (
            <button
              key={image + title}
              type="button"
              className={styles.dot}
              aria-label={t.home.showBanner(position + 1)}
              aria-current={position === current}
              onClick={() => show(position)}
            />
          ))}
          <Autoplay advance={() => show((current + 1) % banners.length)} slides={slides} />
        </div>
      )}
    </section>
  );
}
