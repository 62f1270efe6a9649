import type { ReactNode } from "react";
import type { ProductImport } from "#contract/admin/imports.ts";
import button from "#web/ui/button.module.css";
import { Link } from "#web/ui/link.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { AdminForm, SaveButton } from "../ui/admin-form.tsx";
import ui from "../ui/admin-ui.module.css";
import type { ImportSummary } from "./api.ts";
import { Counts } from "./counts.tsx";
import { ProgressBar } from "./progress-bar.tsx";
import { useImportTexts } from "./texts.ts";

interface Props {
  summary: ImportSummary;
  isFetching: boolean;
  progress: ProductImport["progress"];
}

export function Result({ summary, isFetching, progress }: Props): ReactNode {
  const { result: o, stages, mayLeave } = useImportTexts();
  const { waiting, fetched, failed } = summary.pictures;
  const total = waiting + fetched + failed;
  return (
    <div className={ui.columns}>
      <section className="panel stack">
        <h2>{o.title}</h2>
        <Notice tone="success">{o.done}</Notice>
        {summary.differs_from_preview && <Notice tone="info">{o.differs}</Notice>}
        <Counts summary={summary} />
        <div className={ui.actions}>
          <Link className={button.primary} to="/admin/products">
            {o.seeProducts}
          </Link>
        </div>
      </section>
      {total > 0 && (
        <section className="panel stack">
          <h2>{o.pictures}</h2>
          {isFetching ? (
            <>
              <ProgressBar label={stages.pictures} done={progress?.done ?? total - waiting} total={total} />
              <p className="muted">{mayLeave}</p>
            </>
          ) : (
            <p role="status">{o.fetched(fetched, total)}</p>
          )}
          {fetched < total && (
            <AdminForm intent={isFetching ? "stop" : "fetch"}>
              <SaveButton look="secondary">{isFetching ? o.stop : o.fetchMissing}</SaveButton>
            </AdminForm>
          )}
        </section>
      )}
    </div>
  );
}
