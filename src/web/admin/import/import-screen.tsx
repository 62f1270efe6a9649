import type { ReactNode } from "react";
import { useLoaderData } from "react-router";
import type { ProductImport } from "#contract/admin/imports.ts";
import { IMPORT_LISTS } from "#domain/catalog/imports.ts";
import { Notice } from "#web/ui/notice.tsx";
import { adminAction, reloadAfterConflict } from "../ui/admin-action.ts";
import { adminLoader } from "../ui/admin-loader.ts";
import { ScreenHead } from "../ui/screen-head.tsx";
import { confirmImport, discardImport, getImport, getLines, setFetching, startPreview } from "./api.ts";
import { changedColumns } from "./columns.tsx";
import styles from "./import.module.css";
import { ImportLists, type ShownList } from "./import-lists.tsx";
import { Preview, Stalled } from "./preview.tsx";
import { ProgressBar } from "./progress-bar.tsx";
import { Result } from "./result.tsx";
import { useImportTexts } from "./texts.ts";
import { useImportWatch } from "./use-import-watch.ts";

interface ScreenData {
  run: ProductImport;
  shown?: ShownList;
}

const load = adminLoader(async (api, { params: { id = "" }, query }): Promise<ScreenData> => {
  const { data: run } = await getImport(api, id);
  const lists = IMPORT_LISTS.filter((name) => run.summary?.counts[name]);
  const list = lists.find((name) => name === query.get("list")) ?? lists[0];
  if (!list) return { run };
  const { data: page } = await getLines(api, id, { list, page: query.get("page") });
  return { run, shown: { lists, list, page } };
});

const screenOf = ({ data }: { data: ProductImport }): string => `/admin/import/${data.id}`;

const act = adminAction({
  read: ({ api, params: { id = "" }, values: { decimal_mark, sheet } }) =>
    startPreview(api, id, { decimal_mark, sheet }).then(screenOf),
  columns: ({ api, params: { id = "" }, values }) =>
    startPreview(api, id, {
      decimal_mark: values.decimal_mark,
      sheet: values.sheet,
      columns: changedColumns(values),
    }).then(screenOf),
  confirm: ({ api, params: { id = "" }, values }) =>
    confirmImport(api, id, {
      version: values.preview,
      skip_bad_rows: Boolean(values.skip_bad_rows),
      fetch_pictures: Boolean(values.fetch_pictures),
    }).then(screenOf),
  fetch: ({ api, params: { id = "" } }) => setFetching(api, id, true).then(screenOf),
  stop: ({ api, params: { id = "" } }) => setFetching(api, id, false).then(screenOf),
  discard: ({ api, params: { id = "" } }) => discardImport(api, id).then(() => "/admin/import"),
});

export {
  act as action,
  act as clientAction,
  load as loader,
  load as clientLoader,
  reloadAfterConflict as shouldRevalidate,
};

export default function ImportScreen(): ReactNode {
  const o = useImportTexts();
  const { run, shown } = useLoaderData<ScreenData>();
  const { progress, isOffline } = useImportWatch(run);
  const { state, summary } = run;
  const [first] = shown?.list === "refused" ? shown.page.data : [];
  const fileCause = first?.row
    ? undefined
    : [first?.column && `${o.line.column(first.column)}:`, first?.cause].join(" ");
  return (
    <>
      <div className={styles.anyText}>
        <ScreenHead title={run.file_name} back={{ to: "/admin/import", label: o.title }} />
      </div>
      {isOffline && <Notice tone="info">{o.offline}</Notice>}
      {(state === "reading" || state === "importing") && (
        <section className="panel stack">
          <h2>{o.working[state]}</h2>
          <ProgressBar
            label={o.stages[progress?.stage ?? "waiting"]}
            done={progress?.done}
            total={progress?.total}
          />
          <p className="muted">{o.mayLeave}</p>
        </section>
      )}
      {(state === "uploading" || state === "interrupted") && <Stalled run={run} />}
      {summary &&
        (state === "previewed" ? (
          <Preview run={run} summary={summary} cause={fileCause} />
        ) : (
          <Result summary={summary} isFetching={state === "fetching"} progress={progress} />
        ))}
      {summary && shown && <ImportLists run={run} summary={summary} {...shown} />}
    </>
  );
}
