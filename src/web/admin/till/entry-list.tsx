import type { ReactNode } from "react";
import type { TillEntry } from "#contract/admin/till.ts";
import { HavanaTime } from "#web/ui/havana-time.tsx";
import ui from "../ui/admin-ui.module.css";
import { TaskDialog, TaskLink } from "../ui/task-dialog.tsx";
import { useTillTexts } from "./texts.ts";
import styles from "./till.module.css";
import { showSum } from "./wording.tsx";

function EntryRow({ entry }: { entry: TillEntry }): ReactNode {
  const o = useTillTexts();
  const what = [`${o.kinds[entry.kind]}: ${showSum(entry)}`, entry.person, entry.reason]
    .filter(Boolean)
    .join(" · ");
  const task = { task: "void", recordId: entry.id };
  return (
    <li className={styles.line}>
      <div className={ui.about}>
        {entry.voided_by ? <del>{what}</del> : what}
        <span className="muted">
          {entry.recorded_by} · <HavanaTime instant={entry.recorded_at} />
        </span>
        {entry.is_after_close && <span className={ui.warning}>{o.afterClose}</span>}
        {entry.voided_by && <b className="muted">{o.voidedBy(entry.voided_by)}</b>}
      </div>
      {entry.can_void && entry.kind !== "float" && (
        <TaskLink {...task} look="quiet" label={`${o.void}: ${what}`}>
          {o.void}
        </TaskLink>
      )}
      <TaskDialog {...task} title={o.voidQuestion} submitLabel={o.void} isQuestion>
        <p>{what}</p>
        <p className="muted">{o.voidHelp}</p>
      </TaskDialog>
    </li>
  );
}

export function EntryList({ entries }: { entries: TillEntry[] }): ReactNode {
  const o = useTillTexts();
  // The float is in the sums already. Only a change to it needs telling.
  const shown = entries.filter(
    ({ kind, amount, voided_by, is_after_close }) =>
      kind !== "float" || is_after_close || (voided_by && amount > 0),
  );
  if (shown.length === 0) return null;
  return (
    <section className="panel stack">
      <h2>{o.entries}</h2>
      <ul className={styles.list}>
        {shown.map((entry) => (
          <EntryRow key={entry.id} entry={entry} />
        ))}
      </ul>
    </section>
  );
}
