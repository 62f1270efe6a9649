import type { ReactNode } from "react";
import { useTexts } from "#web/i18n/texts.ts";
import { Icon } from "#web/ui/icon.tsx";
import { Link } from "#web/ui/link.tsx";
import styles from "./home.module.css";

export function ListOffer(): ReactNode {
  const { title, text } = useTexts().home.list;
  return (
    <Link className={styles.list} to="/list">
      <Icon name="list" size={40} />
      <span>
        <b>{title}</b> <span className="muted">{text}</span>
      </span>
      <Icon name="right" />
    </Link>
  );
}
