import type { ReactNode } from "react";
import { useTexts } from "#web/i18n/texts.ts";
import { Icon } from "#web/ui/icon.tsx";
import styles from "./home.module.css";

const BENEFITS = [
  ["delivery", "truck"],
  ["pickup", "store"],
  ["satisfaction", "heart"],
  ["payments", "shield"],
] as const;

export function Benefits(): ReactNode {
  const t = useTexts();
  return (
    <ul className={`panel ${styles.benefits}`} aria-label={t.home.benefits}>
      {BENEFITS.map(([key, icon]) => (
        <li key={key}>
          <Icon name={icon} size={28} />
          <p>
            <b>{t.home[key].title}</b> <span className="muted">{t.home[key].text}</span>
          </p>
        </li>
      ))}
    </ul>
  );
}
