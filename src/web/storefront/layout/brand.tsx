import type { ReactNode } from "react";
import { usePageMode } from "#web/document/page-mode.ts";
import { Icon } from "#web/ui/icon.tsx";
import { Link } from "#web/ui/link.tsx";
import { Picture } from "#web/ui/picture.tsx";
import { useStore } from "../state/store-data.ts";
import styles from "./brand.module.css";

/** A longer name takes smaller letters on a phone, to stay whole beside the cart. */
const SHORT_NAME = 9;

export function Brand(): ReactNode {
  const { info } = useStore();
  const { savesData } = usePageMode();
  return (
    <Link to="/" className={styles.brand}>
      {info.store_logo && !savesData ? (
        <Picture src={info.store_logo} sizes="36px" maxWidth={96} eager className={styles.logo} />
      ) : (
        <span className={styles.mark}>
          <Icon name="bag" size={22} />
        </span>
      )}
      <span className={info.store_name.length > SHORT_NAME ? styles.longName : styles.name}>
        {info.store_name}
      </span>
    </Link>
  );
}
