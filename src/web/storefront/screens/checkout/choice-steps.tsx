import type { ReactNode } from "react";
import { useRevalidator } from "react-router";
import { paymentCurrency } from "#domain/money/payment-currency.ts";
import { useTexts } from "#web/i18n/texts.ts";
import button from "#web/ui/button.module.css";
import { ChoiceList } from "#web/ui/forms/choice-list.tsx";
import { SelectField, TextArea } from "#web/ui/forms/fields.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { useHydrated } from "#web/ui/use-hydrated.ts";
import type { Choices } from "../../state/checkout/bill.ts";
import type { CheckoutData } from "../../state/checkout/load-checkout.ts";
import { RECIPIENT } from "./people-steps.tsx";
import { Fields, Step } from "./step.tsx";

interface Props {
  data: CheckoutData;
  choices: Choices;
  choose(changes: Partial<Choices>): void;
}

/** Either way of retrying keeps what was typed. */
function StepFailure({ text }: { text: string }): ReactNode {
  const { retry } = useTexts().common;
  const { revalidate } = useRevalidator();
  const type = useHydrated() ? "button" : "submit";
  return (
    <Notice tone="error">
      <p>{text}</p>
      <button type={type} className={button.quiet} name="intent" value="reload" onClick={revalidate}>
        {retry}
      </button>
    </Notice>
  );
}

export function DeliveryStep({
  data,
  choices,
  choose,
  children,
}: Props & { children: ReactNode }): ReactNode {
  const t = useTexts().checkout;
  const isHydrated = useHydrated();
  // Without scripts nothing can appear later, so the address and every municipality are there from the start.
  const needsAddress = choices.shipping_method === "home_shipping" || !isHydrated;
  const listed = data.tariff.filter(({ province }) => !isHydrated || province === choices.province);
  return (
    <Step title={t.delivery}>
      {data.lacksLists && <StepFailure text={t.deliveryFailed} />}
      <ChoiceList
        name="shipping_method"
        label={t.delivery}
        choices={data.shippingMethods.map((method) => ({ ...method, disabled: !method.enabled }))}
        value={choices.shipping_method}
        onChange={(shipping_method) => choose({ shipping_method })}
      />
      <Fields hidden={!needsAddress}>
        <SelectField
          name="province"
          label={t.province}
          required={needsAddress}
          autoComplete={`${RECIPIENT} address-level1`}
          value={choices.province}
          onChange={({ target }) =>
            target.value !== choices.province && choose({ province: target.value, municipality: "" })
          }
        >
          <option value="">{t.choose}</option>
          {data.tariff.map(({ province }) => (
            <option key={province}>{province}</option>
          ))}
        </SelectField>
        <SelectField
          name="municipality"
          label={t.municipality}
          required={needsAddress}
          autoComplete={`${RECIPIENT} address-level2`}
          value={choices.municipality}
          onChange={({ target }) => choose({ municipality: target.value })}
        >
          <option value="">{listed.length > 0 ? t.choose : t.provinceFirst}</option>
          {listed.map(({ province, municipalities }) => (
            <optgroup key={province} label={province}>
              {municipalities.map(({ name }) => (
                <option key={name}>{name}</option>
              ))}
            </optgroup>
          ))}
        </SelectField>
        <TextArea
          name="address"
          label={t.address}
          hint={t.addressHint}
          required={needsAddress}
          rows={2}
          autoComplete={`${RECIPIENT} street-address`}
        />
      </Fields>
      {children}
    </Step>
  );
}

export function PaymentStep({ data, choices, choose, children }: Props & { children: ReactNode }): ReactNode {
  const t = useTexts().checkout;
  const options = data.paymentForms.map(({ id, name, description, currencies }) => ({
    value: String(id),
    label: name,
    description: `${description} ${t.paidIn(paymentCurrency(currencies, data.quote.currency))}`,
  }));
  return (
    <Step title={t.payment}>
      {data.lacksLists && <StepFailure text={t.paymentFailed} />}
      <ChoiceList
        name="payment"
        label={t.payment}
        choices={options}
        value={choices.payment}
        onChange={(payment) => choose({ payment })}
      />
      {children}
    </Step>
  );
}
