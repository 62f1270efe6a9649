import type { CSSProperties, ReactNode } from "react";
import type { Highlights } from "#contract/home.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { Link } from "#web/ui/link.tsx";
import { Picture } from "#web/ui/picture.tsx";
import { Section } from "#web/ui/section.tsx";
import styles from "./home.module.css";
import { SeeAll } from "./see-all.tsx";

const PHONE_COLUMNS = 4;

export function Tiles({ categories }: Pick<Highlights, "categories">): ReactNode {
  const t = useTexts();
  const count = categories.length;
  if (count === 0) return null;
  // Five go as three and two, and not as four and one.
  const columns = Math.ceil(count / Math.ceil(count / PHONE_COLUMNS));
  return (
    <Section title={t.layout.categories} tools={<SeeAll to="/categories" />}>
      <ul className={styles.tiles} style={{ "--columns": columns } as CSSProperties}>
        {categories.map(({ id, name, emblem }) => (
          <li key={id}>
            <Link to={`/shop?category=${id}`}>
              <Picture emblem={emblem} maxWidth={96} />
              {name}
            </Link>
          </li>
        ))}
      </ul>
    </Section>
  );
}
