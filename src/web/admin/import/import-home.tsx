import type { ReactNode } from "react";
import { useLoaderData } from "react-router";
import type { ProductImport } from "#contract/admin/imports.ts";
import { withQuery } from "#web/api/client.ts";
import button from "#web/ui/button.module.css";
import { HavanaTime } from "#web/ui/havana-time.tsx";
import { Link } from "#web/ui/link.tsx";
import { AdminIcon } from "../ui/admin-icon.tsx";
import { adminLoader } from "../ui/admin-loader.ts";
import ui from "../ui/admin-ui.module.css";
import { FoldOut } from "../ui/fold-out.tsx";
import { ScreenHead } from "../ui/screen-head.tsx";
import { getImports, hasGoodRows } from "./api.ts";
import styles from "./import.module.css";
import { useImportTexts } from "./texts.ts";
import { UploadPanel } from "./upload-panel.tsx";

const load = adminLoader(async (api) => (await getImports(api)).data);

export { load as loader, load as clientLoader };

function Downloads({
  labels,
  template,
}: {
  labels: Record<"xlsx" | "csv", string>;
  template?: 1;
}): ReactNode {
  return (
    <div className={ui.actions}>
      {(["xlsx", "csv"] as const).map((format) => (
        <a
          key={format}
          className={button.secondary}
          href={withQuery("/api/admin/exports/products", { format, template })}
          download
        >
          <AdminIcon name="download" />
          {labels[format]}
        </a>
      ))}
    </div>
  );
}

export default function ImportHome(): ReactNode {
  const o = useImportTexts();
  const runs = useLoaderData<ProductImport[]>();
  return (
    <>
      <ScreenHead title={o.title} />
      <div className={ui.columns}>
        <UploadPanel />
        <section className="panel stack">
          <h2>{o.download.title}</h2>
          <p>{o.download.intro}</p>
          <Downloads labels={o.download.catalog} />
          <p>{o.download.templateIntro}</p>
          <Downloads labels={o.download.template} template={1} />
          <FoldOut title={o.goods.title} names={[]}>
            <dl className="stack">
              {o.goods.columns.map(([heading, example, meaning]) => (
                <div key={heading}>
                  <dt>
                    <strong>{heading}</strong> <code className={styles.example}>{example}</code>
                  </dt>
                  <dd className="muted">{meaning}</dd>
                </div>
              ))}
            </dl>
          </FoldOut>
        </section>
      </div>
      <h2>{o.latest}</h2>
      {runs.length === 0 ? (
        <p className="muted">{o.none}</p>
      ) : (
        <ul className={ui.rows}>
          {runs.map(({ id, file_name, created_at, state, summary }) => (
            <li key={id}>
              <Link className={ui.row} to={`/admin/import/${id}`}>
                <span className={ui.grow}>
                  <strong className={styles.anyText}>{file_name}</strong>
                  <span className="muted">
                    <HavanaTime instant={created_at} />
                  </span>
                </span>
                <span className={state === "previewed" || state === "interrupted" ? ui.warning : ui.tag}>
                  {state === "previewed" && summary && !hasGoodRows(summary)
                    ? o.notImportable
                    : o.states[state]}
                </span>
              </Link>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
