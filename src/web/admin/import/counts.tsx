import type { ReactNode } from "react";
import { Notice } from "#web/ui/notice.tsx";
import type { ImportSummary } from "./api.ts";
import styles from "./import.module.css";
import { useImportTexts } from "./texts.ts";

export function Counts({ summary: { counts, currency } }: { summary: ImportSummary }): ReactNode {
  const o = useImportTexts();
  return (
    <>
      <dl className={styles.counts}>
        {(["created", "changed", "unchanged", "refused"] as const).map((name) => (
          <div key={name} className={name === "refused" && counts.refused > 0 ? styles.bad : undefined}>
            <dt>{o.lists[name]}</dt>
            <dd>{counts[name]}</dd>
          </div>
        ))}
      </dl>
      <p className="muted">{o.currency(currency)}</p>
      {counts.kept > 0 && <Notice tone="info">{o.kept(counts.kept)}</Notice>}
    </>
  );
}
