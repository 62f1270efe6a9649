import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import { useRevalidator } from "react-router";
import type { AdminOrder } from "#contract/admin/orders.ts";
import type { Place } from "#contract/admin/packing.ts";
import { PROVINCES } from "#domain/cuba/provinces.ts";
import { toDecimal } from "#domain/money/money.ts";
import { readAmount } from "#domain/money/typed-amount.ts";
import { MAX_ADDRESS_LENGTH, MAX_NAME_LENGTH } from "#domain/store/limits.ts";
import { browserApi } from "#web/api/browser-client.ts";
import { useTexts } from "#web/i18n/texts.ts";
import button from "#web/ui/button.module.css";
import { useField } from "#web/ui/forms/checked-form.tsx";
import { FieldGrid, TextArea, TextField } from "#web/ui/forms/fields.tsx";
import { showAmount } from "../../amounts.ts";
import { useAdminTexts } from "../../texts/admin-texts.ts";
import { AmountField, CheckField, OptionsField } from "../../ui/admin-fields.tsx";
import { useFormEdits } from "../../ui/form-edits.ts";
import { TaskDialog } from "../../ui/task-dialog.tsx";
import { useChoice } from "../../ui/use-choice.ts";
import { getDeliveryPrice, previewAmendment } from "../api.ts";
import { isPaidInFull } from "../bill.ts";
import { NewTotal } from "../new-total.tsx";
import { useOrderTexts } from "../texts.ts";
import { useAnswer } from "../use-answer.ts";
import { useMailNote } from "../use-mail-note.ts";
import { correctionValues } from "./correction.ts";
import { useCorrectionTexts } from "./correction-texts.ts";
import styles from "./order-screen.module.css";

interface Props {
  order: AdminOrder;
}

/** Proposed, not filled in: staff may have agreed another price. */
function TariffPrice({
  order,
  place,
  amount,
  onUse,
}: Props & { place: Place; amount: number | null; onUse(amount: number): void }): ReactNode {
  const o = useCorrectionTexts();
  const hasMoved = place.province !== order.destination.province || place.municipality !== order.municipality;
  const price = useAnswer(hasMoved && place.municipality ? JSON.stringify(place) : undefined, () =>
    getDeliveryPrice(browserApi, String(order.id), place),
  ).reply?.data.amount;
  if (price === undefined) return null;
  if (price === null) return <p className="muted">{o.noTariff(place.municipality)}</p>;
  const shown = showAmount(price, order.currency);
  return price === amount ? (
    <p className="muted">{o.isTariff(place.municipality)}</p>
  ) : (
    <button type="button" className={button.secondary} onClick={() => onUse(price)}>
      {o.useTariff(place.municipality, shown)}
    </button>
  );
}

function Outcome({ order, amount }: Props & { amount: number }): ReactNode {
  const t = useTexts().common;
  const { money } = useOrderTexts();
  const { revalidate } = useRevalidator();
  const [chargesExtra, setChargesExtra] = useState(Boolean(useField("charge_extra").initialValue));
  const body = {
    version: order.version,
    changes: [{ kind: "shipping" as const, amount }],
    charge_extra: chargesExtra,
  };
  const { reply, failure } = useAnswer(JSON.stringify(body), () =>
    previewAmendment(browserApi, String(order.id), body),
  );
  const onFailure = useEffectEvent(() => failure?.status === 409 && revalidate());
  useEffect(() => void onFailure(), [failure]);
  return (
    <>
      {isPaidInFull(order) && amount > order.shipmentData.amount && (
        <CheckField
          name="charge_extra"
          label={money.chargeExtra}
          onChange={({ target }) => setChargesExtra(target.checked)}
        />
      )}
      <div aria-live="polite" className={styles.outcome}>
        {reply && <NewTotal preview={reply.data} />}
        {failure && <p className="muted">{failure.body.message ?? t.networkError}</p>}
      </div>
    </>
  );
}

function DestinationFields({ order }: Props): ReactNode {
  const o = useCorrectionTexts();
  const { noteEdit } = useFormEdits();
  const [province = "", provinceField] = useChoice("province");
  const [municipality = "", municipalityField] = useChoice("municipality");
  const [typed, setTyped] = useState(useField("amount").initialValue ?? "");
  const amountField = useRef<HTMLInputElement>(null);
  const amount = readAmount(typed, order.currency);
  const names = (places: { name: string }[] = []): [string, string][] =>
    places.map(({ name }) => [name, name]);

  function fillPrice(price: number): void {
    if (amountField.current) amountField.current.value = toDecimal(price);
    setTyped(toDecimal(price));
    noteEdit();
  }

  return (
    <>
      <FieldGrid>
        <OptionsField label={o.province} options={names(PROVINCES)} {...provinceField} />
        <OptionsField
          key={province}
          label={o.municipality}
          options={[
            ["", o.choose],
            ...names(PROVINCES.find(({ name }) => name === province)?.municipalities),
          ]}
          {...municipalityField}
        />
      </FieldGrid>
      <TextArea name="address" label={o.address} rows={2} maxLength={MAX_ADDRESS_LENGTH} />
      <input type="hidden" name="currency" value={order.currency} />
      <AmountField
        name="amount"
        ref={amountField}
        label={o.price}
        currency={order.currency}
        onChange={({ target }) => setTyped(target.value)}
      />
      <TariffPrice order={order} place={{ province, municipality }} amount={amount} onUse={fillPrice} />
      {amount !== null && amount !== order.shipmentData.amount && <Outcome order={order} amount={amount} />}
    </>
  );
}

export function CorrectionDialog({ order }: Props): ReactNode {
  const o = useCorrectionTexts();
  const words = useOrderTexts().order;
  const { form } = useAdminTexts();
  const hasLastName = Boolean(order.beneficiary?.last_name);
  const mailNote = useMailNote(order.erasure_requested, order.has_email);
  return (
    <TaskDialog
      task="correct"
      title={o.title}
      submitLabel={form.save}
      values={correctionValues(order)}
      version={order.version}
    >
      <FieldGrid>
        <TextField name="name" label={o.name} maxLength={MAX_NAME_LENGTH} autoComplete="off" />
        <TextField
          name="last_name"
          label={hasLastName ? o.lastName : form.optional(o.lastName)}
          required={hasLastName}
          maxLength={MAX_NAME_LENGTH}
          autoComplete="off"
        />
        <TextField name="phone" type="tel" label={o.phone} autoComplete="off" />
        <TextField
          name="identifier"
          label={form.optional(words.identifier)}
          required={false}
          inputMode="numeric"
          autoComplete="off"
        />
      </FieldGrid>
      {order.shipping_method !== "local_pickup" && <DestinationFields order={order} />}
      <p className="muted">{mailNote}</p>
    </TaskDialog>
  );
}
