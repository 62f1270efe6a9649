import type { ReactNode } from "react";
import type { ImportLine, ProductImport } from "#contract/admin/imports.ts";
import type { Page } from "#contract/envelopes.ts";
import type { ImportList } from "#domain/catalog/imports.ts";
import { withQuery } from "#web/api/client.ts";
import { Pagination } from "#web/ui/pagination.tsx";
import ui from "../ui/admin-ui.module.css";
import { Chips } from "../ui/chips.tsx";
import type { ImportSummary } from "./api.ts";
import styles from "./import.module.css";
import { useImportTexts } from "./texts.ts";

export interface ShownList {
  /** The lists that have lines. */
  lists: ImportList[];
  list: ImportList;
  page: Page<ImportLine>;
}

function Line({ line: { row, column, value, cause, name, fields = [] } }: { line: ImportLine }): ReactNode {
  const o = useImportTexts().line;
  const labels: Record<string, string> = o.columns;
  const show = (field: string, text: string): string => {
    if (field === "published" || field === "free") return text === "1" ? o.yes : o.no;
    if (field === "unit" && text === "each") return o.each;
    return text || (field === "stock" ? o.notCounted : o.empty);
  };
  const place = [row && o.row(row), column && o.column(column)].filter(Boolean).join(" · ");
  return (
    <li className={styles.line}>
      {place && <span className="muted">{place}</span>}
      {(name || value) && <strong>{name || value}</strong>}
      {cause && <p>{cause}</p>}
      {fields.length > 0 && (
        <dl>
          {fields.map(({ column: field, from, to }) => (
            <div key={field}>
              <dt className="muted">{labels[field]}: </dt>
              <dd>
                {from !== undefined && (
                  <>
                    <del>{show(field, from)}</del> →{" "}
                  </>
                )}
                {show(field, to)}
              </dd>
            </div>
          ))}
        </dl>
      )}
    </li>
  );
}

export function ImportLists({
  run,
  summary,
  lists,
  list,
  page,
}: ShownList & { run: ProductImport; summary: ImportSummary }): ReactNode {
  const o = useImportTexts();
  const linkTo = (name: ImportList, number?: number): string =>
    `${withQuery(`/admin/import/${run.id}`, { list: name, page: number })}#rows`;
  const chips = lists.map((name) => ({
    to: linkTo(name),
    text: `${o.lists[name]} (${summary.counts[name]})`,
    isCurrent: name === list,
  }));
  return (
    <section className="stack" id="rows">
      <h2>{o.byRow}</h2>
      <Chips label={o.byRow} chips={chips} />
      <ul className={ui.rows}>
        {page.data.map((line) => (
          <Line key={JSON.stringify(line)} line={line} />
        ))}
      </ul>
      <Pagination
        current={page.current_page}
        last={page.last_page}
        linkTo={(number) => linkTo(list, number)}
      />
    </section>
  );
}
