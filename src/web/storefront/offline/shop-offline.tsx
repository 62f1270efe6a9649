import type { ReactNode } from "react";
import { useTexts } from "#web/i18n/texts.ts";
import { workers } from "#web/offline/to-worker.ts";
import { useHydrated } from "#web/ui/use-hydrated.ts";
import { PageMeta } from "../layout/page-meta.tsx";
import { CatalogPanel } from "./catalog/catalog-panel.tsx";
import styles from "./offline.module.css";
import { useScreenTexts } from "./screen-texts.ts";

export default function ShopOffline(): ReactNode {
  const title = useTexts().offline.link;
  const t = useScreenTexts();
  const canSave = useHydrated() && workers();
  return (
    <div className={`stack ${styles.page}`}>
      <PageMeta title={title} isPrivate />
      <h1>{title}</h1>
      <p>{t.intro}</p>
      <section className="panel stack">
        <h2>{t.catalog}</h2>
        <p>{t.catalogUse}</p>
        {canSave ? <CatalogPanel /> : <p className="muted">{t.needs}</p>}
      </section>
      <section className="panel stack">
        <h2>{t.install}</h2>
        <p>{t.installHow}</p>
      </section>
    </div>
  );
}
