import type { ReactNode } from "react";
import { toDecimal } from "#domain/money/money.ts";
import { readAmount } from "#domain/money/typed-amount.ts";
import type { Exchange } from "#domain/orders/tenders.ts";
import button from "#web/ui/button.module.css";
import { TextField } from "#web/ui/forms/fields.tsx";
import { Icon } from "#web/ui/icon.tsx";
import { useHydrated } from "#web/ui/use-hydrated.ts";
import { showFigure } from "../amounts.ts";
import { useAdminTexts } from "../texts/admin-texts.ts";
import { AmountField } from "../ui/admin-fields.tsx";
import { Switch } from "../ui/switch.tsx";
import styles from "./money.module.css";
import { likelyNotes, type Reckoning } from "./reckon.ts";
import type { TypedTender } from "./tender-form.ts";
import { useMoneyTexts } from "./texts.ts";

interface Props {
  position: number;
  typed: TypedTender;
  tender: Reckoning["tenders"][number];
  exchanges: Exchange[];
  needsReceipt: boolean;
  isRefund: boolean;
  onChange(change: Partial<TypedTender>): void;
  /** None for the only row. */
  onRemove?(): void;
}

export function TenderRow({ position, typed, tender, exchanges, onChange, ...row }: Props): ReactNode {
  const o = useMoneyTexts();
  const { form } = useAdminTexts();
  const isHydrated = useHydrated();
  const at = `tenders.${position}.`;
  const isEmpty = typed.amount.trim() === "";
  const exact = isEmpty && tender.amount > 0 ? tender.amount : null;
  // What an untouched form posts is empty, so that it leaves no draft.
  const cash = position === 0 ? "" : "cash";
  const currency = tender.rate === null ? "" : tender.currency;
  // Without scripts nothing is converted, so the only way is back from a proposed currency to the order's.
  const offered = exchanges.filter((each) => isHydrated || each.rate === null || each.currency === currency);
  const notes =
    tender.method === "cash" && !row.isRefund ? likelyNotes({ ...tender, amount: tender.missing }) : [];
  return (
    <fieldset className={styles.tender} aria-label={o.tender(position + 1)}>
      <div className={styles.switches}>
        <Switch
          name={`${at}method`}
          label={o.method}
          options={[
            [cash, o.methods.cash],
            ["transfer", o.methods.transfer],
          ]}
          value={tender.method === "cash" ? cash : "transfer"}
          onPick={(method) => onChange({ method: method === "transfer" ? method : "cash" })}
        />
        {row.onRemove && isHydrated && (
          <button
            type="button"
            className={button.round}
            aria-label={o.remove(position + 1)}
            onClick={row.onRemove}
          >
            <Icon name="trash" size={18} />
          </button>
        )}
      </div>
      {offered.length > 1 && (
        <Switch
          name={`${at}currency`}
          label={o.currency}
          options={offered.map((each) => [each.rate === null ? "" : each.currency, each.currency])}
          value={currency}
          // A figure typed for one currency would be a mistake in another.
          onPick={(picked) => onChange({ currency: picked, amount: "" })}
        />
      )}
      <AmountField
        name={`${at}amount`}
        label={o.amount}
        currency={tender.currency}
        required={false}
        value={typed.amount}
        defaultValue={undefined}
        placeholder={exact === null ? undefined : showFigure(exact)}
        hint={isEmpty || readAmount(typed.amount, tender.currency) !== null ? undefined : form.badAmount}
        onChange={({ target }) => onChange({ amount: target.value })}
      />
      {exact !== null && <input type="hidden" name={`${at}exact${currency}`} value={toDecimal(exact)} />}
      {isHydrated && notes.length > 0 && (
        <fieldset className={styles.notes} aria-label={o.likely}>
          <button type="button" aria-pressed={isEmpty} onClick={() => onChange({ amount: "" })}>
            {o.exact}
          </button>
          {notes.map((note) => (
            <button
              key={note}
              type="button"
              aria-pressed={!isEmpty && note === tender.amount}
              onClick={() => onChange({ amount: String(note / 100) })}
            >
              {showFigure(note).replace(/\.00$/, "")}
            </button>
          ))}
        </fieldset>
      )}
      {(tender.method === "transfer" || !isHydrated) && (
        <TextField
          name={`${at}receipt`}
          label={row.needsReceipt ? o.receipt : form.optional(o.receipt)}
          required={row.needsReceipt && isHydrated}
          autoComplete="off"
          value={typed.receipt}
          defaultValue={undefined}
          onChange={({ target }) => onChange({ receipt: target.value })}
        />
      )}
    </fieldset>
  );
}
