import type { ReactNode } from "react";
import { useLanguage } from "#web/i18n/texts.ts";
import { PreferenceForm } from "#web/storefront/layout/preferences-menu.tsx";
import styles from "./admin.module.css";

/** Offers the other language, named in that language. */
export function LanguageSwitch(): ReactNode {
  const other = useLanguage() === "es" ? "en" : "es";
  return (
    <PreferenceForm>
      <button type="submit" className={styles.language} name="language" value={other} lang={other}>
        {other === "en" ? "English" : "Español"}
      </button>
    </PreferenceForm>
  );
}
