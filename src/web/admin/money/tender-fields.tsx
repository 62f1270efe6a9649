import { type ReactNode, useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from "react";
import { PESOS } from "#domain/money/rates.ts";
import type { Exchange } from "#domain/orders/tenders.ts";
import { MAX_TENDERS } from "#domain/store/limits.ts";
import button from "#web/ui/button.module.css";
import { valuesOf } from "#web/ui/forms/form-result.ts";
import { Icon } from "#web/ui/icon.tsx";
import { useHydrated } from "#web/ui/use-hydrated.ts";
import { showAmount, showAmounts } from "../amounts.ts";
import { useFormEdits } from "../ui/form-edits.ts";
import { ChangeDue } from "./change-due.tsx";
import styles from "./money.module.css";
import { RateFields } from "./rate-fields.tsx";
import { reckon, waysToGiveChange } from "./reckon.ts";
import { type Typed, type TypedTender, typedIn } from "./tender-form.ts";
import { TenderRow } from "./tender-row.tsx";
import { useMoneyTexts } from "./texts.ts";

interface Props {
  /** In the order's currency. It may change while the fields are shown. */
  due: number;
  /** As the order, the delivery or the quote has them. */
  exchanges: Exchange[];
  /** Whether a transfer must have its number. */
  needsReceipt?: boolean;
  /** The money goes back, so it gets no change. */
  isRefund?: boolean;
  /** How many tenders it takes. */
  most?: number;
}

/**
 * The fields for taking money, for an `AdminForm`. Left alone they pay `due` exactly, in cash. The action reads them
 * with `fields.checked(readTenders(fields))`, and the form's `values` can start them from `proposeTender`.
 */
export function TenderFields({ exchanges: [own, ...others], ...props }: Props): ReactNode {
  return own && <Fields {...props} exchanges={[own, ...others]} />;
}

function Fields({
  due,
  exchanges,
  needsReceipt = false,
  isRefund = false,
  most = MAX_TENDERS,
}: Props & { exchanges: [Exchange, ...Exchange[]] }): ReactNode {
  const o = useMoneyTexts();
  const isHydrated = useHydrated();
  const { start, noteEdit } = useFormEdits();
  const [typed, setTyped] = useState(() => typedIn(start));
  const box = useRef<HTMLFieldSetElement>(null);
  const change = (changed: Partial<Typed>): void => setTyped((before) => ({ ...before, ...changed }));

  const keepTypedBeforeScripts = useEffectEvent(() => {
    if (!isHydrated && box.current?.form) setTyped(typedIn(valuesOf(new FormData(box.current.form))));
  });
  useLayoutEffect(() => keepTypedBeforeScripts(), []);
  // A button changes the fields with no event.
  const noteChange = useEffectEvent(noteEdit);
  useEffect(() => noteChange(), [typed]);

  const reckoning = reckon(due, exchanges, typed);
  const { tenders, missing, excess, isClear } = reckoning;
  const ways = (isRefund ? [] : waysToGiveChange(exchanges, tenders))
    .map((changeIn) => ({ changeIn, amounts: reckon(due, exchanges, { ...typed, changeIn }).change }))
    .filter(({ changeIn, amounts }) => amounts.length === changeIn.length);
  const changeIn = ways.length > 0 ? typed.changeIn : [];
  const isOnlyWay = ways.every(({ amounts }) => showAmounts(amounts) === showAmounts(reckoning.change));

  function addTender(): void {
    const unused = exchanges.filter((each) => !tenders.some(({ currency }) => currency === each.currency));
    const next = unused.find(({ currency }) => currency === PESOS) ?? unused[0];
    const method = next || tenders.some((tender) => tender.method === "transfer") ? "cash" : "transfer";
    const added: TypedTender = { currency: next?.currency ?? "", method, amount: "", receipt: "" };
    change({ tenders: [...typed.tenders, added] });
    const empty = typed.tenders.findIndex(({ amount }) => amount.trim() === "");
    box.current?.querySelector<HTMLElement>(`[name="tenders.${empty}.amount"]`)?.focus();
  }

  return (
    <fieldset ref={box} className={styles.fields}>
      <input type="hidden" name="tenders.own" value={exchanges[0].currency} />
      {tenders.map((tender, position) => {
        const row = typed.tenders[position];
        const withRow = (changed: TypedTender[]): void =>
          change({ tenders: typed.tenders.flatMap((each) => (each === row ? changed : [each])) });
        return (
          row && (
            <TenderRow
              key={position}
              {...{ position, tender, exchanges, needsReceipt, isRefund }}
              typed={row}
              onChange={(changed) => withRow([{ ...row, ...changed }])}
              onRemove={tenders.length > 1 ? () => withRow([]) : undefined}
            />
          )
        );
      })}
      {isHydrated && isClear && missing.length > 0 && (
        <p role="status" className={styles.missing}>
          {isRefund ? o.stillDueBack : o.missing}{" "}
          <b>{missing.map(({ amount, currency }) => showAmount(amount, currency)).join(` ${o.or} `)}</b>
        </p>
      )}
      {isHydrated && !isRefund && excess > 0 && (
        <p role="status" className={styles.missing}>
          {o.excess(showAmount(excess, exchanges[0].currency))}
        </p>
      )}
      {isHydrated && due > 0 && ways.length === 0 && tenders.length < most && (
        <button type="button" className={button.quiet} onClick={addTender}>
          <Icon name="plus" size={18} />
          {exchanges.length > 1 ? o.add : isRefund ? o.addRefund : o.addPlain}
        </button>
      )}
      {isHydrated && isClear && !isRefund && (
        <ChangeDue change={reckoning.change}>
          {!isOnlyWay && (
            <fieldset className={styles.notes} aria-label={o.changeIn}>
              {ways.map((way) => (
                <button
                  key={way.changeIn.join()}
                  type="button"
                  aria-pressed={showAmounts(way.amounts) === showAmounts(reckoning.change)}
                  onClick={() => change({ changeIn: way.changeIn })}
                >
                  {way.changeIn.join(" + ")}
                </button>
              ))}
            </fieldset>
          )}
        </ChangeDue>
      )}
      {changeIn.map((currency, position) => (
        <input
          key={currency}
          type="hidden"
          name={`change_in.${position}.currency`}
          value={currency}
          data-typed
        />
      ))}
      <RateFields
        uses={[
          ...tenders.map(({ currency }, position) => ({ name: `tenders.${position}.rate`, currency })),
          ...changeIn.map((currency, position) => ({ name: `change_in.${position}.rate`, currency })),
        ]}
        exchanges={exchanges}
        rates={typed.rates}
        onChange={(currency, rate) => change({ rates: { ...typed.rates, [currency]: rate } })}
      />
    </fieldset>
  );
}
