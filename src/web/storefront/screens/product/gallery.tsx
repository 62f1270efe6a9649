import type { ReactNode } from "react";
import { useSearchParams } from "react-router";
import type { ProductSummary } from "#contract/catalog.ts";
import { usePageMode } from "#web/document/page-mode.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { IN_PLACE } from "#web/ui/in-place.ts";
import { Link } from "#web/ui/link.tsx";
import { Picture } from "#web/ui/picture.tsx";
import styles from "./gallery.module.css";

/** The chosen picture is in the address, so thumbnails work without scripts and only that one is downloaded. */
export function Gallery({ product: { images, emblem, name } }: { product: ProductSummary }): ReactNode {
  const t = useTexts();
  const { savesData } = usePageMode();
  const wanted = Number(useSearchParams()[0].get("picture")) - 1;
  const current = images[wanted] ? wanted : 0;
  return (
    <div className={styles.gallery}>
      <Picture
        src={images[current]}
        emblem={emblem}
        isSquare
        alt={name}
        sizes="(max-width: 768px) 240px, 520px"
        maxWidth={720}
        isMain
        isAskedFor={wanted >= 0}
        className={styles.main}
      />
      {images.length > 1 && (
        <div className={styles.thumbnails}>
          {images.map((image, position) => (
            <Link
              key={position}
              to={`?picture=${position + 1}`}
              {...IN_PLACE}
              aria-current={position === current}
            >
              {savesData ? (
                <span>{t.catalog.picture(position + 1)}</span>
              ) : (
                <Picture
                  src={image}
                  isSquare
                  alt={t.catalog.picture(position + 1)}
                  sizes="56px"
                  maxWidth={160}
                />
              )}
            </Link>
          ))}
        </div>
      )}
    </div>
  );
}
