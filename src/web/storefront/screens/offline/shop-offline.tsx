import type { ReactNode } from "react";
import { workers } from "#web/browser/to-worker.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { useHydrated } from "#web/ui/use-hydrated.ts";
import { PageMeta } from "../../parts/page-meta.tsx";
import { useOfflineTexts } from "../../state/saved-copies/texts.ts";
import { CatalogPanel } from "./catalog-panel.tsx";
import styles from "./offline.module.css";

export default function ShopOffline(): ReactNode {
  const title = useTexts().offline.link;
  const t = useOfflineTexts();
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
