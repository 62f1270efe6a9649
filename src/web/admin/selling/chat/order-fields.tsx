import { type ReactNode, useState } from "react";
import { PROVINCES } from "#domain/cuba/provinces.ts";
import { toDecimal } from "#domain/money/money.ts";
import {
  MAX_ADDRESS_LENGTH,
  MAX_COURIER_NOTE_LENGTH,
  MAX_GIFT_MESSAGE_LENGTH,
  MAX_NAME_LENGTH,
  MAX_ORDER_NOTE_LENGTH,
} from "#domain/store/limits.ts";
import button from "../../../ui/button.module.css";
import { FieldGrid, SelectField, TextArea, TextField } from "../../../ui/forms/fields.tsx";
import { useDayTexts } from "../../days/texts.ts";
import { useAdminTexts } from "../../texts/admin-texts.ts";
import { AmountField } from "../../ui/admin-fields.tsx";
import { FoldOut } from "../../ui/fold-out.tsx";
import editor from "../editor/editor.module.css";
import { useCurrencyChoice, useSaleField } from "../editor/sale-form.tsx";
import { useSelling } from "../editor/selling.ts";
import { BLANK_FIELDS, withFields } from "../sale/sale.ts";
import styles from "./chat.module.css";
import { DayField, type SaleDay } from "./day-field.tsx";
import { useChatTexts } from "./texts.ts";

/** Where a chat's order goes and how it is paid. What few orders need is folded away. */

const optionsOf = (names: string[]): ReactNode => names.map((name) => <option key={name}>{name}</option>);

function ShippingField({ hint }: { hint: string }): ReactNode {
  const o = useChatTexts();
  const { sale, asked, figures, update } = useSelling();
  const { currency } = asked;
  return (
    <AmountField
      name="shipping"
      label={o.shipping}
      currency={currency}
      hint={hint}
      required={false}
      placeholder={
        asked.shipping === undefined && figures.shipping !== null ? toDecimal(figures.shipping) : undefined
      }
      value={sale.shipping[currency] ?? ""}
      onChange={({ target }) =>
        update((each) => ({ ...each, shipping: { ...each.shipping, [currency]: target.value } }))
      }
    />
  );
}

/** A price that was typed for one place is not another's. */
function Destination(): ReactNode {
  const o = useChatTexts();
  const field = useSaleField();
  const { asked, update } = useSelling();
  const municipalities = PROVINCES.find(({ name }) => name === asked.province)?.municipalities ?? [];
  const moveTo = (province: string, municipality: string): void =>
    update((sale) => ({ ...withFields(sale, { province, municipality }), shipping: {} }));
  return (
    <>
      <div className={styles.pair}>
        <SelectField
          name="province"
          label={o.province}
          value={asked.province ?? ""}
          onChange={({ target }) => moveTo(target.value, "")}
        >
          {!asked.province && <option value="">{o.choose}</option>}
          {optionsOf(PROVINCES.map(({ name }) => name))}
        </SelectField>
        <SelectField
          name="municipality"
          label={o.municipality}
          value={asked.municipality ?? ""}
          onChange={({ target }) => moveTo(asked.province ?? "", target.value)}
        >
          <option value="">{o.choose}</option>
          {optionsOf(municipalities.map(({ name }) => name))}
        </SelectField>
      </div>
      <TextArea label={o.address} rows={2} maxLength={MAX_ADDRESS_LENGTH} {...field("address")} />
    </>
  );
}

function Recipient(): ReactNode {
  const o = useChatTexts();
  const field = useSaleField();
  const { sale, update } = useSelling();
  const { beneficiary_name: name, beneficiary_lastname: lastName } = sale.fields;
  const nobody = Object.fromEntries(
    Object.entries(BLANK_FIELDS).filter(([each]) => each.startsWith("beneficiary_")),
  );
  const isNamed = Object.entries(sale.fields).some(([each, value]) => each in nobody && value !== "");
  return (
    <FoldOut title={name ? o.receives(`${name} ${lastName}`.trim()) : o.otherRecipient}>
      <FieldGrid>
        <TextField label={o.recipientName} maxLength={MAX_NAME_LENGTH} {...field("beneficiary_name")} />
        <TextField
          label={o.recipientLastName}
          required={false}
          maxLength={MAX_NAME_LENGTH}
          {...field("beneficiary_lastname")}
        />
        <TextField label={o.recipientPhone} type="tel" {...field("beneficiary_phone")} />
        <TextField label={o.recipientId} required={false} inputMode="numeric" {...field("beneficiary_ci")} />
      </FieldGrid>
      {isNamed && (
        <button
          type="button"
          className={button.secondary}
          onClick={() => update((each) => withFields(each, nobody))}
        >
          {o.noRecipient}
        </button>
      )}
    </FoldOut>
  );
}

function ForTheDoor(): ReactNode {
  const o = useChatTexts();
  const d = useDayTexts().order;
  const { optional } = useAdminTexts().form;
  const field = useSaleField();
  const isHome = useSelling().asked.shipping_method === "home_shipping";
  const area = { required: false, rows: 2 };
  return (
    <FoldOut title={isHome ? o.forTheDoor : o.forPickup}>
      {isHome && (
        <TextArea
          label={optional(d.courierNote)}
          maxLength={MAX_COURIER_NOTE_LENGTH}
          {...area}
          {...field("courier_note")}
        />
      )}
      <TextField label={optional(d.secondPhone)} type="tel" required={false} {...field("second_phone")} />
      <TextArea
        label={optional(d.giftMessage)}
        maxLength={MAX_GIFT_MESSAGE_LENGTH}
        {...area}
        {...field("gift_message")}
      />
    </FoldOut>
  );
}

function PaymentFields(): ReactNode {
  const o = useChatTexts();
  const field = useSaleField();
  const { start, asked } = useSelling();
  const currencyChoice = useCurrencyChoice();
  const form = start.payment_forms.find(({ id }) => id === asked.payment);
  if (start.payment_forms.length === 0 && start.currencies.length < 2) return null;
  return (
    <div className={styles.terms}>
      <SelectField label={o.payment} {...field("payment")} value={asked.payment ?? ""} required={false}>
        <option value="">{o.cash}</option>
        {start.payment_forms.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </SelectField>
      {start.currencies.length > 1 && (
        <SelectField name="currency" label={o.currency} {...currencyChoice}>
          {optionsOf(form?.currencies ?? start.currencies.map(({ code }) => code))}
        </SelectField>
      )}
    </div>
  );
}

export function OrderFields({ day }: { day: SaleDay }): ReactNode {
  const o = useChatTexts();
  const field = useSaleField();
  const { sale, start, asked, quoting, update } = useSelling();
  const isHome = asked.shipping_method === "home_shipping";
  const place = `${sale.key} ${asked.municipality}`;
  // The field must stay where it is once its own price has given the place one.
  const [unpriced, setUnpriced] = useState<string>();
  if (asked.municipality && quoting.isCurrent && quoting.latest?.shipping === null && unpriced !== place)
    setUnpriced(place);
  return (
    <section className={editor.section} aria-label={o.delivery}>
      <fieldset className={`${editor.options} ${styles.methods}`} aria-label={o.delivery}>
        {(["home_shipping", "local_pickup"] as const).map((method) => (
          <button
            key={method}
            type="button"
            aria-pressed={method === asked.shipping_method}
            onClick={() => update((each) => withFields(each, { shipping_method: method }))}
          >
            {o.methods[method]}
          </button>
        ))}
      </fieldset>
      {isHome && <Destination />}
      {isHome && unpriced === place && <ShippingField hint={o.noTariff} />}
      <DayField {...day} />
      <PaymentFields />
      <div className={styles.folded}>
        <Recipient />
        <ForTheDoor />
        <FoldOut title={o.more}>
          {asked.payment === undefined && (
            <div className={styles.terms}>
              <AmountField label={o.paysWith} required={false} {...field("pays_with")} />
              {start.currencies.length > 1 && (
                <SelectField
                  label={o.paysIn}
                  {...field("pays_with_currency")}
                  value={sale.fields.pays_with_currency || asked.currency}
                >
                  {optionsOf(start.currencies.map(({ code }) => code))}
                </SelectField>
              )}
            </div>
          )}
          {isHome && unpriced !== place && <ShippingField hint={o.shippingHint} />}
          <TextField label={o.email} type="email" required={false} {...field("email")} />
          <TextArea
            label={o.note}
            required={false}
            rows={2}
            maxLength={MAX_ORDER_NOTE_LENGTH}
            {...field("note")}
          />
        </FoldOut>
      </div>
    </section>
  );
}
