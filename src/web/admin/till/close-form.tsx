import { type ReactNode, useState } from "react";
import type { Till } from "#contract/admin/till.ts";
import { readAmount } from "#domain/money/typed-amount.ts";
import { MAX_TILL_NOTE_LENGTH } from "#domain/store/limits.ts";
import { type Drawer, hasShortfall } from "#domain/till/figures.ts";
import { useField } from "#web/ui/forms/checked-form.tsx";
import { TextField } from "#web/ui/forms/fields.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { useAdminTexts } from "../texts/admin-texts.ts";
import { AmountField } from "../ui/admin-fields.tsx";
import { AdminForm, SaveButton } from "../ui/admin-form.tsx";
import { FoldOut } from "../ui/fold-out.tsx";
import { tillPath } from "./api.ts";
import { useTillTexts } from "./texts.ts";
import styles from "./till.module.css";
import { showMove, showSum, useDifferenceText } from "./wording.tsx";

function CountField({ drawer: { currency, expected } }: { drawer: Drawer }): ReactNode {
  const o = useTillTexts();
  const differenceText = useDifferenceText();
  const name = `counted.${currency}`;
  const [typed, setTyped] = useState(useField(name).initialValue ?? "");
  const counted = readAmount(typed, currency);
  const verdict = counted !== null && differenceText({ amount: counted - expected, currency });
  return (
    <AmountField
      name={name}
      label={o.counted}
      currency={currency}
      hint={[`${o.expected} ${showSum({ amount: expected, currency })}`, verdict].filter(Boolean).join(" · ")}
      onChange={({ currentTarget }) => setTyped(currentTarget.value)}
    />
  );
}

export function CloseForm({ till }: { till: Till }): ReactNode {
  const o = useTillTexts();
  const { optional } = useAdminTexts().form;
  const isClosed = till.closes.length > 0;
  const needsNote = hasShortfall(till.closes);
  const fields = (
    <>
      {till.since_midnight.length > 0 && (
        <Notice tone="info">{o.sinceMidnight(till.since_midnight.map(showMove).join(", "))}</Notice>
      )}
      {till.drawers.map((drawer) => (
        <CountField key={drawer.currency} drawer={drawer} />
      ))}
      <TextField
        name="note"
        label={needsNote ? o.whyAgain : optional(o.closeNote)}
        required={needsNote}
        maxLength={MAX_TILL_NOTE_LENGTH}
        autoComplete="off"
      />
      <SaveButton>{isClosed ? o.closeAgain : o.close}</SaveButton>
    </>
  );
  return (
    <AdminForm
      // Someone else's close moves the fields into the fold-out, and a new form brings back what was typed.
      key={till.closes.length}
      intent="close"
      recordId={till.day}
      // If midnight passes during the count, a refusal still shows the day that was counted.
      action={tillPath(till.day)}
      className={`panel stack ${isClosed ? styles.folded : ""}`}
    >
      <input type="hidden" name="seen" value={till.version} />
      {isClosed ? (
        <FoldOut title={o.closeAgain} names={["counted", "note"]} startsOpen={till.since_close.length > 0}>
          <p className="muted">{o.closeAgainHelp}</p>
          {fields}
        </FoldOut>
      ) : (
        <>
          <h2>{o.close}</h2>
          {fields}
        </>
      )}
    </AdminForm>
  );
}
