import { type ReactNode, useState } from "react";
import type { Delivery } from "#contract/admin/dispatch.ts";
import { MAX_COURIER_NOTE_LENGTH, MAX_NAME_LENGTH } from "#domain/store/limits.ts";
import { TextField } from "#web/ui/forms/fields.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { useHydrated } from "#web/ui/use-hydrated.ts";
import { showAmount } from "../amounts.ts";
import { ChangeJustRecorded } from "../money/change-given.tsx";
import { proposeCash } from "../money/pays-with.tsx";
import { TenderFields } from "../money/tender-fields.tsx";
import { AtTheDoor } from "../orders/detail/goods.tsx";
import {
  AdvanceTask,
  NotWeighedNotice,
  type Standing,
  StepBackTask,
  unweighedIn,
} from "../orders/step-tasks.tsx";
import { useOrderTexts } from "../orders/texts.ts";
import { useAdmin } from "../ui/admin-data.ts";
import { SaveButton } from "../ui/admin-form.tsx";
import ui from "../ui/admin-ui.module.css";
import { useFormEdits } from "../ui/form-edits.ts";
import { TaskDialog, TaskLink } from "../ui/task-dialog.tsx";
import styles from "./dispatch.module.css";
import { useIsDown } from "./phone/use-phone.ts";
import { PhotoField } from "./photo-field.tsx";
import { SeenDelivery } from "./report-form.tsx";
import { useDispatchTexts } from "./texts.ts";

interface Props {
  delivery: Delivery;
  /** The hidden field that brings a form back to this sheet. */
  sheetField: ReactNode;
}

export function standingOf(delivery: Delivery): Standing {
  return {
    id: delivery.id,
    reference: delivery.reference,
    state: delivery.status.code,
    historyLength: delivery.history_length,
    previous: delivery.previous_state,
    isErasing: delivery.is_delivery_final,
    hasEmail: delivery.has_email,
    unweighed: unweighedIn(delivery.products),
  };
}

export function recipientOf({ recipient }: Delivery): string {
  return recipient ? `${recipient.name} ${recipient.last_name}`.trim() : "";
}

/** The button says whose name is recorded: the recipient's, until another is typed. */
function WhoReceived({ recipient }: { recipient: string }): ReactNode {
  const o = useDispatchTexts();
  const { delivered } = useOrderTexts().order.moveTo;
  const isHydrated = useHydrated();
  const [typed, setTyped] = useState(useFormEdits().start.received_by ?? "");
  const name = typed.trim() || recipient;
  return (
    <>
      <input type="hidden" name="recipient" value={recipient} />
      <TextField
        name="received_by"
        label={recipient ? o.whoElse(recipient) : o.who}
        required={false}
        maxLength={MAX_NAME_LENGTH}
        autoComplete="off"
        autoCapitalize="words"
        onChange={({ currentTarget }) => setTyped(currentTarget.value)}
      />
      <PhotoField />
      <SaveButton>{isHydrated && name ? o.receivedBy(name) : delivered}</SaveButton>
    </>
  );
}

function DoorDialogs({ delivery, sheetField }: Props): ReactNode {
  const o = useDispatchTexts();
  const { order } = useOrderTexts();
  const { id, reference, cash_to_collect: cash, currency } = delivery;
  return (
    <>
      <TaskDialog task="deliver" recordId={id} title={order.moveTo.delivered} hasOwnButton>
        {sheetField}
        <SeenDelivery delivery={delivery} />
        <ChangeJustRecorded orderId={id} change={delivery.change} />
        <p>
          {[order.deliverQuestion(reference), delivery.is_delivery_final && order.deliveryIsFinal]
            .filter(Boolean)
            .join(" ")}
        </p>
        <NotWeighedNotice order={standingOf(delivery)} />
        {cash > 0 && <Notice tone="info">{o.cashNotRecorded(showAmount(cash, currency))}</Notice>}
        <WhoReceived recipient={recipientOf(delivery)} />
      </TaskDialog>
      <TaskDialog task="missed" recordId={id} title={o.missed}>
        {sheetField}
        <SeenDelivery delivery={delivery} />
        <p>{o.missedMeans(reference)}</p>
        <TextField
          name="note"
          label={o.missedNote}
          required={false}
          maxLength={MAX_COURIER_NOTE_LENGTH}
          autoComplete="off"
        />
      </TaskDialog>
    </>
  );
}

function NextSteps({ delivery, sheetField }: Props): ReactNode {
  const o = useDispatchTexts();
  const { order } = useOrderTexts();
  const { id, status, due } = delivery;
  const isCashDue = delivery.cash_to_collect > 0;
  const link = (task: string, text: string, look: "primary" | "secondary" | "quiet"): ReactNode => (
    <TaskLink task={task} recordId={id} look={look}>
      {text}
    </TaskLink>
  );
  const recordCash = due > 0 && link("cash", o.recordCash, isCashDue ? "primary" : "quiet");
  if (status.final) return recordCash;
  if (status.code === "out_for_delivery")
    return (
      <>
        {isCashDue && recordCash}
        {link("deliver", order.moveTo.delivered, isCashDue ? "secondary" : "primary")}
        {!isCashDue && recordCash}
        {link("missed", o.missed, "quiet")}
      </>
    );
  return (
    <>
      <AdvanceTask order={standingOf(delivery)} to="out_for_delivery" look="primary">
        {sheetField}
        <SeenDelivery delivery={delivery} />
      </AdvanceTask>
      {link("deliver", order.moveTo.delivered, "quiet")}
    </>
  );
}

export function Steps({ delivery, sheetField, hasUnsent }: Props & { hasUnsent: boolean }): ReactNode {
  const o = useDispatchTexts();
  const isCourier = useAdmin().user.role === "courier";
  const isDown = useIsDown();
  const { id, reference, status, due, missed_at } = delivery;
  if (missed_at && (isCourier || hasUnsent)) return null;
  // An order may have been packed since the copy was saved.
  const isReady = status.code !== "confirmed" || isDown;
  return (
    <div className={`${styles.steps} ${ui.screenOnly}`}>
      {isReady ? (
        <NextSteps delivery={delivery} sheetField={sheetField} />
      ) : (
        <p className="muted">{o.notReady}</p>
      )}
      {!isDown && !hasUnsent && <StepBackTask order={standingOf(delivery)}>{sheetField}</StepBackTask>}
      {!status.final && <DoorDialogs delivery={delivery} sheetField={sheetField} />}
      {due > 0 && (
        <TaskDialog task="cash" recordId={id} title={o.recordCash} values={proposeCash(delivery)}>
          {sheetField}
          <SeenDelivery delivery={delivery} />
          {!status.final && <input type="hidden" name="then" value="deliver" />}
          <p>
            {reference} · <AtTheDoor order={delivery} />
          </p>
          <TenderFields due={due} exchanges={delivery.exchanges} needsReceipt={isCourier} />
        </TaskDialog>
      )}
    </div>
  );
}
