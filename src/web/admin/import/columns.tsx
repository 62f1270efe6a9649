import type { ReactNode } from "react";
import type { ProductImport } from "#contract/admin/imports.ts";
import type { FormValues } from "#web/ui/forms/form-result.ts";
import { OptionsField } from "../ui/admin-fields.tsx";
import { AdminForm, SaveButton } from "../ui/admin-form.tsx";
import { FoldOut } from "../ui/fold-out.tsx";
import { TaskDialog, TaskLink } from "../ui/task-dialog.tsx";
import styles from "./import.module.css";
import { useImportTexts } from "./texts.ts";

type FileColumns = NonNullable<ProductImport["columns"]>;

interface Props {
  run: ProductImport;
  columns: FileColumns;
}

const FIELD = "columns.";

function valuesOf({ uses }: FileColumns): FormValues {
  return Object.fromEntries(uses.map(({ place, taken_for }) => [FIELD + place, taken_for]));
}

/**
 * Only what the merchant changed is a choice. The rest stays a guess, which can give way to it. A question that is
 * answered with no change says that the unread columns are meant to be so.
 */
export function changedColumns(values: FormValues): { place: string; column: string | undefined }[] {
  const shown = [...new URLSearchParams(values.shown)];
  const changed = shown.filter(([name, column]) => values[name] !== column);
  const chosen =
    changed.length === 0 && values.is_question ? shown.filter(([, column]) => column === "ignore") : changed;
  return chosen.map(([name]) => ({ place: name.slice(FIELD.length), column: values[name] }));
}

function Selects({ uses, choosable }: Pick<FileColumns, "uses" | "choosable">): ReactNode {
  const { columns: o, line } = useImportTexts();
  const options = choosable.map((column) => [column, line.columns[column]] as const);
  return (
    <div className={styles.choosers}>
      {uses.map(({ place, heading, samples, taken_for, origin }) => (
        <OptionsField
          key={place}
          name={FIELD + place}
          label={heading}
          hint={samples.join(" · ") || line.empty}
          options={[
            ["ignore", o.ignore],
            ...(taken_for === "auto" || origin === "memory" ? [["auto", o.auto] as const] : []),
            ...options,
          ]}
        />
      ))}
    </div>
  );
}

/** A program's export has dozens of empty columns, which are folded away. */
function Choosers({ run, columns }: Props): ReactNode {
  const o = useImportTexts().columns;
  const { uses, choosable } = columns;
  const empty = uses.filter(({ samples }) => samples.length === 0);
  return (
    <>
      <input type="hidden" name="shown" value={String(new URLSearchParams(valuesOf(columns)))} />
      <input type="hidden" name="sheet" value={run.sheet ?? ""} />
      <input type="hidden" name="decimal_mark" value={run.decimal_mark ?? ""} />
      <Selects uses={uses.filter((use) => !empty.includes(use))} choosable={choosable} />
      {empty.length > 0 && (
        <FoldOut title={o.empty(empty.length)} names={empty.map(({ place }) => FIELD + place)}>
          <Selects uses={empty} choosable={choosable} />
        </FoldOut>
      )}
    </>
  );
}

/** For a file that gives nothing until its columns are chosen. */
export function ColumnQuestion({ run, columns }: Props): ReactNode {
  const o = useImportTexts().columns;
  return (
    <AdminForm intent="columns" values={valuesOf(columns)} keepsDraft={false}>
      <input type="hidden" name="is_question" value="1" />
      <Choosers run={run} columns={columns} />
      <SaveButton>{o.apply}</SaveButton>
    </AdminForm>
  );
}

/** Columns are changed in a dialog, so that nobody imports with a change that was never read. */
export function TakenColumns({ run, columns }: Props): ReactNode {
  const { columns: o, line } = useImportTexts();
  const unread = columns.uses.filter(({ taken_for }) => taken_for === "ignore");
  const shownUnread = unread.filter(({ samples }) => samples.length > 0).map(({ heading }) => heading);
  return (
    <section className={styles.taken}>
      <h3>{o.title(columns.program)}</h3>
      <dl>
        {columns.uses.map(
          ({ place, heading, samples, taken_for }) =>
            taken_for !== "ignore" &&
            taken_for !== "auto" && (
              <div key={place}>
                <dt>
                  {heading} → <strong>{line.columns[taken_for]}</strong>
                </dt>
                <dd className="muted">{samples.join(" · ") || line.empty}</dd>
              </div>
            ),
        )}
      </dl>
      {shownUnread.length > 0 && (
        <p className="muted">{o.unread(shownUnread.slice(0, 6), shownUnread.length - 6)}</p>
      )}
      {columns.will_be_remembered ? (
        <p className="muted">{o.willBeRemembered}</p>
      ) : (
        columns.uses.some(({ origin }) => origin === "memory") && <p className="muted">{o.asChosen}</p>
      )}
      <div>
        <TaskLink task="columns" look="secondary">
          {o.change}
        </TaskLink>
      </div>
      <TaskDialog task="columns" title={o.change} submitLabel={o.apply} values={valuesOf(columns)}>
        <Choosers run={run} columns={columns} />
      </TaskDialog>
    </section>
  );
}
