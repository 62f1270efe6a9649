import type { ReactNode } from "react";
import type { Till } from "#contract/admin/till.ts";
import { toDecimal } from "#domain/money/money.ts";
import { MAX_TILL_NOTE_LENGTH } from "#domain/store/limits.ts";
import type { Taking } from "#domain/till/figures.ts";
import { TextField } from "#web/ui/forms/fields.tsx";
import { useAdminTexts } from "../texts/admin-texts.ts";
import { useAdmin } from "../ui/admin-data.ts";
import { AmountField, OptionsField } from "../ui/admin-fields.tsx";
import { TaskDialog, TaskLink } from "../ui/task-dialog.tsx";
import { useTillTexts } from "./texts.ts";
import { showSum } from "./wording.tsx";

export function FloatTask({ till }: { till: Till }): ReactNode {
  const o = useTillTexts();
  const { save } = useAdminTexts().form;
  const set = till.drawers.map(({ currency, float }) => ({ currency, amount: float }));
  const sums = (till.has_float ? set : till.proposed_float).filter(({ amount }) => amount > 0);
  const values = Object.fromEntries(
    sums.map(({ currency, amount }) => [`amounts.${currency}`, toDecimal(amount)]),
  );
  const title = till.has_float ? o.changeFloat : o.setFloat;
  return (
    <>
      <TaskLink task="float" look={till.has_float ? "quiet" : "secondary"}>
        {title}
      </TaskLink>
      <TaskDialog task="float" title={title} submitLabel={save} values={values}>
        <p className="muted">{o.floatHelp}</p>
        {till.currencies.map((currency) => (
          <AmountField
            key={currency}
            name={`amounts.${currency}`}
            label={o.lines.float}
            currency={currency}
            required={false}
          />
        ))}
      </TaskDialog>
    </>
  );
}

export function EntryTask({ till, kind }: { till: Till; kind: "out" | "in" }): ReactNode {
  const o = useTillTexts();
  const [only, another] = till.currencies;
  // Pesos come in the largest numbers, and are what small expenses are paid in.
  const [fullest] = [...till.drawers].sort((a, b) => b.expected - a.expected);
  return (
    <>
      <TaskLink task={kind} look={kind === "out" && till.has_float ? "secondary" : "quiet"}>
        {o.note[kind]}
      </TaskLink>
      <TaskDialog task={kind} title={o.note[kind]} values={{ currency: fullest?.currency ?? "" }}>
        <AmountField name="amount" label={o.amount} currency={another ? undefined : only} />
        {another ? (
          <OptionsField
            name="currency"
            label={o.currency}
            options={till.currencies.map((code) => [code, code])}
          />
        ) : (
          <input type="hidden" name="currency" value={only} />
        )}
        <TextField
          name="reason"
          label={o.reason}
          hint={o.reasonHint[kind]}
          maxLength={MAX_TILL_NOTE_LENGTH}
        />
      </TaskDialog>
    </>
  );
}

/** Counts one person's cash on its own, as when a courier comes back before the close. */
export function ReceiveTask({
  taking: { person, currency, amount, handed_in },
}: {
  taking: Taking;
}): ReactNode {
  const o = useTillTexts();
  const { user } = useAdmin();
  if (!person || person.id === user.id) return null;
  const left = amount - (handed_in ?? 0);
  const task = { task: "receive", recordId: `${person.id}-${currency}` };
  const title = o.receiveFrom(person.name);
  return (
    <>
      {left > 0 && (
        <TaskLink {...task} look="secondary" label={`${title} (${currency})`}>
          {o.receive}
        </TaskLink>
      )}
      <TaskDialog {...task} title={title} submitLabel={o.receive}>
        <input type="hidden" name="person_id" value={person.id} />
        <input type="hidden" name="currency" value={currency} />
        <AmountField
          name="amount"
          label={o.received}
          currency={currency}
          hint={o.toHandIn(showSum({ amount: left, currency }))}
        />
      </TaskDialog>
    </>
  );
}
