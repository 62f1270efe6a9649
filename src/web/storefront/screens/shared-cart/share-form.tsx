import type { ReactNode } from "react";
import { useNavigation } from "react-router";
import { placeValue } from "#domain/delivery/chosen-place.ts";
import type { ProvinceTariff } from "#domain/money/delivery-price.ts";
import { useTexts } from "#web/i18n/texts.ts";
import button from "#web/ui/button.module.css";
import { CheckedForm, FormFailure } from "#web/ui/forms/checked-form.tsx";
import { FieldGrid, SelectField, TextArea, TextField } from "#web/ui/forms/fields.tsx";
import type { FormResult, FormValues } from "#web/ui/forms/form-result.ts";
import { useStore } from "../../state/store-data.ts";
import styles from "./shared-cart.module.css";
import { useShareTexts } from "./texts.ts";

interface Props {
  formKey: string;
  tariff: ProvinceTariff[];
  defaults: FormValues;
  result: FormResult | undefined;
}

export function ShareForm({ formKey, tariff, defaults, result }: Props): ReactNode {
  const t = useShareTexts();
  const { checkout } = useTexts();
  const { user, info } = useStore();
  const isBusy = useNavigation().state !== "idle";
  return (
    <>
      <h1>{t.title}</h1>
      <p>{t.intro}</p>
      <CheckedForm id="share" className="panel stack" result={result} defaults={defaults}>
        <input type="hidden" name="key" value={result?.values.key ?? formKey} />
        {info.sends_mail &&
          (user?.email ? (
            <p>{t.willTell(user.email)}</p>
          ) : (
            <TextField
              name="notify_email"
              label={t.notifyEmail}
              hint={t.notifyHint}
              type="email"
              autoComplete="email"
              required={false}
            />
          ))}
        <div className={styles.option}>
          <input
            type="checkbox"
            id="with-details"
            name="with_details"
            defaultChecked={Boolean(result?.values.with_details)}
            aria-describedby="who-sees"
          />
          <label htmlFor="with-details">{t.withDetails}</label>
          <p id="who-sees" className="muted">
            {t.whoSees}
          </p>
          <div className={styles.details}>
            <FieldGrid>
              <TextField name="beneficiary_name" label={checkout.name} autoComplete="given-name" />
              <TextField name="beneficiary_lastname" label={checkout.lastName} autoComplete="family-name" />
              <TextField
                name="beneficiary_phone"
                label={checkout.cubanPhone}
                hint={checkout.cubanPhoneHint}
                type="tel"
                autoComplete="tel"
              />
              <TextField
                name="beneficiary_ci"
                label={checkout.identifier}
                hint={checkout.identifierHint}
                inputMode="numeric"
                autoComplete="off"
              />
              <TextField
                name="beneficiary_email"
                label={t.email}
                hint={t.emailHint}
                type="email"
                autoComplete="email"
                required={false}
              />
              <SelectField
                name="place"
                label={checkout.municipality}
                defaultValue={result?.values.place ?? defaults.place}
              >
                <option value="">{checkout.choose}</option>
                {tariff.map(({ province, municipalities }) => (
                  <optgroup key={province} label={province}>
                    {municipalities.map(({ name }) => (
                      <option key={name} value={placeValue(province, name)}>
                        {name}
                      </option>
                    ))}
                  </optgroup>
                ))}
              </SelectField>
              <TextArea
                name="address"
                label={checkout.address}
                hint={checkout.addressHint}
                autoComplete="street-address"
              />
            </FieldGrid>
          </div>
        </div>
        <FormFailure />
        {/* The fields are required only with the box ticked, which the API judges. */}
        <button type="submit" className={button.primary} disabled={isBusy} formNoValidate>
          {t.make}
        </button>
      </CheckedForm>
    </>
  );
}
