import type { ReactNode } from "react";
import type { AdminOrder } from "#contract/admin/orders.ts";
import { MAX_NAME_LENGTH } from "#domain/store/limits.ts";
import { TextField } from "#web/ui/forms/fields.tsx";
import { HavanaTime } from "#web/ui/havana-time.tsx";
import { useAdminTexts } from "../../texts/admin-texts.ts";
import { TaskDialog, TaskLink } from "../../ui/task-dialog.tsx";
import screen from "./order-screen.module.css";
import styles from "./private-pictures.module.css";
import { useProofTexts } from "./proof-texts.ts";

/** For a dialog with `hasFile`. */
export function ProofFields({ order }: { order: AdminOrder }): ReactNode {
  const p = useProofTexts();
  if (order.erasure_requested) return null;
  return (
    <>
      <TextField
        name="received_by"
        label={p.receiver}
        required={false}
        maxLength={MAX_NAME_LENGTH}
        autoComplete="off"
      />
      {!order.photo && (
        <TextField
          type="file"
          name="picture"
          accept="image/jpeg,image/png,image/webp"
          label={p.photoField}
          hint={p.photoHint}
          required={false}
          defaultValue={undefined}
        />
      )}
    </>
  );
}

/** Only a quiet link while the delivery has no proof. */
export function DeliveryProof({ order }: { order: AdminOrder }): ReactNode {
  const p = useProofTexts();
  const { save } = useAdminTexts().form;
  const { received_by, photo, history } = order;
  const delivery = history.at(-1);
  if (delivery?.code !== "delivered" || order.channel === "counter") return null;
  const hasProof = received_by !== null || photo !== null;
  const edit = !order.erasure_requested && (
    <TaskLink task="proof" look="quiet">
      {hasProof ? p.edit : p.add}
    </TaskLink>
  );
  return (
    <>
      {hasProof ? (
        <section className="panel stack">
          <h2>{p.title}</h2>
          <div>
            {received_by && (
              <p>
                {p.receivedBy} <b>{received_by}</b>
              </p>
            )}
            <p className="muted">
              <HavanaTime instant={delivery.at} />
            </p>
          </div>
          {photo && (
            <a className={styles.photo} href={photo.url} target="_blank" rel="noreferrer">
              <img src={photo.url} alt={p.photo} loading="lazy" />
            </a>
          )}
          <div className={screen.steps}>
            {edit}
            {photo && (
              <TaskLink task="removePhoto" recordId={photo.id} look="quiet">
                {p.remove}
              </TaskLink>
            )}
          </div>
        </section>
      ) : (
        edit && <div>{edit}</div>
      )}
      <TaskDialog
        task="proof"
        title={p.title}
        submitLabel={save}
        values={{ received_by: received_by ?? "" }}
        hasFile
      >
        <input type="hidden" name="seen_received_by" value={received_by ?? ""} />
        <ProofFields order={order} />
      </TaskDialog>
      {photo && (
        <TaskDialog task="removePhoto" recordId={photo.id} title={p.remove} keepLabel={p.keep}>
          <p>{p.removeQuestion}</p>
        </TaskDialog>
      )}
    </>
  );
}
