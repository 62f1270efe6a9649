import type { ReactNode } from "react";
import type { AdminOrder } from "#contract/admin/orders.ts";
import { MAX_ORDER_NOTE_LENGTH } from "#domain/store/limits.ts";
import { TextArea } from "#web/ui/forms/fields.tsx";
import { HavanaTime } from "#web/ui/havana-time.tsx";
import { AdminForm, SaveButton } from "../../ui/admin-form.tsx";
import { useOrderTexts } from "../texts.ts";
import styles from "./order-screen.module.css";

export function Notes({ order: { notes, buyer, erasure_requested } }: { order: AdminOrder }): ReactNode {
  const o = useOrderTexts().order;
  if (!buyer && erasure_requested) return null;
  return (
    <section className="panel stack">
      <h2>{o.notes}</h2>
      {notes.length > 0 && (
        <ol className={styles.entries}>
          {notes.map(({ text, by, at }, position) => (
            <li key={position}>
              <p className={styles.person}>{text}</p>
              <p className="muted">
                {by} · <HavanaTime instant={at} />
              </p>
            </li>
          ))}
        </ol>
      )}
      <AdminForm intent="note">
        <TextArea name="text" label={o.note} hint={o.noteHint} rows={2} maxLength={MAX_ORDER_NOTE_LENGTH} />
        <SaveButton look="secondary">{o.addNote}</SaveButton>
      </AdminForm>
    </section>
  );
}
