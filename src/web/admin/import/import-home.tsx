import type { ReactNode } from "react";
import { type LoaderFunctionArgs, useLoaderData } from "react-router";
import type { ProductImport } from "#contract/admin/imports.ts";
import { apiContext, withQuery } from "#web/api/client.ts";
import button from "#web/ui/button.module.css";
import { HavanaTime } from "#web/ui/havana-time.tsx";
import { Link } from "#web/ui/link.tsx";
import { inOffice } from "../layout/in-office.ts";
import { OfficeIcon } from "../ui/office-icon.tsx";
import ui from "../ui/office-ui.module.css";
import { ScreenHead } from "../ui/screen-head.tsx";
import { getImports, hasGoodRows } from "./api.ts";
import styles from "./import.module.css";
import { useImportTexts } from "./texts.ts";
import { UploadPanel } from "./upload-panel.tsx";

async function load({ request, context }: LoaderFunctionArgs): Promise<ProductImport[]> {
  return (await inOffice(getImports(context.get(apiContext)), request)).data;
}

export const loader: typeof load = load;
export const clientLoader: typeof load = load;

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
          <OfficeIcon name="download" />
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
