import type { ReactNode } from "react";
import type { ProductImport } from "#contract/admin/imports.ts";
import { Notice } from "#web/ui/notice.tsx";
import { CheckField, OptionsField } from "../ui/admin-fields.tsx";
import { AdminForm, SaveButton } from "../ui/admin-form.tsx";
import { TaskDialog, TaskLink } from "../ui/task-dialog.tsx";
import { hasGoodRows, type ImportSummary } from "./api.ts";
import { ColumnQuestion, TakenColumns } from "./columns.tsx";
import { Counts } from "./counts.tsx";
import { useImportTexts } from "./texts.ts";

function Discard(): ReactNode {
  const o = useImportTexts().preview;
  return (
    <div>
      <TaskLink task="discard" look="secondary">
        {o.discard}
      </TaskLink>
      <TaskDialog task="discard" title={o.discard} isQuestion>
        <p>{o.discardQuestion}</p>
      </TaskDialog>
    </div>
  );
}

/** Reads the stored file again, with the answers to what it left open. */
function ReadAgain({ run: { decimal_mark, sheet, summary } }: { run: ProductImport }): ReactNode {
  const o = useImportTexts().preview;
  const sheets = summary?.sheets ?? [];
  return (
    <AdminForm
      intent="read"
      keepsDraft={false}
      values={{ decimal_mark: decimal_mark ?? "", sheet: sheet ?? "" }}
    >
      {sheets.length > 0 ? (
        <OptionsField name="sheet" label={o.sheet} options={sheets.map((name) => [name, name])} />
      ) : (
        <input type="hidden" name="sheet" value={sheet ?? ""} />
      )}
      {(summary?.needs_decimal_mark || decimal_mark) && (
        <OptionsField name="decimal_mark" label={o.decimalMark} options={Object.entries(o.marks)} />
      )}
      <SaveButton look={summary && sheets.length === 0 ? "secondary" : "primary"}>{o.readAgain}</SaveButton>
    </AdminForm>
  );
}

/** An upload that never ended, or work that was cut off. */
export function Stalled({ run }: { run: ProductImport }): ReactNode {
  const o = useImportTexts().preview;
  const isWhole = run.state === "interrupted";
  return (
    <section className="panel stack">
      <Notice tone="error">{isWhole ? o.interrupted : o.incomplete}</Notice>
      {isWhole && <ReadAgain run={run} />}
      <Discard />
    </section>
  );
}

interface PreviewProps {
  run: ProductImport;
  summary: ImportSummary;
  /** Of a refusal of the whole file. */
  cause?: string;
}

export function Preview({ run, summary, cause }: PreviewProps): ReactNode {
  const o = useImportTexts().preview;
  const { counts, pictures, sheets } = summary;
  const toWrite = counts.created + counts.changed;
  const isReadable = hasGoodRows(summary);
  const hasQuestion = summary.needs_decimal_mark || sheets.length > 0;
  const { columns } = run;
  const asksColumns = summary.needs_columns && !isReadable;
  const canConfirm = toWrite + pictures.waiting > 0 || (isReadable && columns?.will_be_remembered);
  return (
    <section className="panel stack">
      <h2>{o.title}</h2>
      {summary.differs_from_preview && <Notice tone="error">{o.refusedSince}</Notice>}
      {isReadable && <Counts summary={summary} />}
      {hasQuestion && <Notice tone="info">{sheets.length > 0 ? o.whichSheet : o.whichMark}</Notice>}
      {asksColumns && <Notice tone="error">{[cause, o.whichColumns].join(" ")}</Notice>}
      {!hasQuestion && !canConfirm && !asksColumns && (
        <Notice tone={isReadable ? "info" : "error"}>{isReadable ? o.nothingNew : o.nothingGood}</Notice>
      )}
      {(hasQuestion || run.decimal_mark) && <ReadAgain run={run} />}
      {columns &&
        (asksColumns ? (
          <ColumnQuestion key={summary.version} run={run} columns={columns} />
        ) : (
          <TakenColumns run={run} columns={columns} />
        ))}
      {canConfirm && (
        <AdminForm intent="confirm" keepsDraft={false}>
          <input type="hidden" name="preview" value={summary.version} />
          {counts.refused > 0 && <CheckField name="skip_bad_rows" label={o.skip} hint={o.skipHint} />}
          {pictures.waiting > 0 && (
            <CheckField name="fetch_pictures" label={o.fetch(pictures.waiting)} hint={o.fetchHint} />
          )}
          <SaveButton>{o.confirm(toWrite)}</SaveButton>
        </AdminForm>
      )}
      <Discard />
    </section>
  );
}
