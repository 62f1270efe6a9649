import type { ReactNode } from "react";
import type { Beneficiary } from "#contract/beneficiaries.ts";
import { PROVINCES } from "#domain/cuba/provinces.ts";
import { placeValue } from "#domain/delivery/chosen-place.ts";
import { useTexts } from "#web/i18n/texts.ts";
import button from "#web/ui/button.module.css";
import { CheckedForm, FormFailure, SubmitButton } from "#web/ui/forms/checked-form.tsx";
import { FieldGrid, SelectField, TextArea, TextField } from "#web/ui/forms/fields.tsx";
import type { FormResult, FormValues } from "#web/ui/forms/form-result.ts";
import { Link } from "#web/ui/link.tsx";
import styles from "./beneficiaries.module.css";
import { LIST_PATH } from "./submit.ts";
import { usePeopleTexts } from "./texts.ts";

function fieldsOf(person: Beneficiary): FormValues {
  const { name, last_name, phoneFormatted, email, identifier, province, municipality, address } = person;
  const place = province ? `${province}|${municipality ?? ""}` : "";
  return { name, last_name, phone_number: phoneFormatted, email, identifier, place, address: address ?? "" };
}

/** Without a person, the form adds one. */
export function PersonForm({
  person,
  result,
}: {
  person: Beneficiary | undefined;
  result: FormResult | undefined;
}): ReactNode {
  const t = usePeopleTexts();
  const { checkout, common } = useTexts();
  const defaults = person ? fieldsOf(person) : {};
  return (
    <CheckedForm
      id="beneficiary"
      className="panel stack"
      result={result}
      defaults={defaults}
      autoComplete="off"
      replace
    >
      <input type="hidden" name="person" value={person?.id ?? ""} />
      <FieldGrid>
        <TextField name="name" label={checkout.name} />
        <TextField name="last_name" label={checkout.lastName} />
        <TextField
          name="phone_number"
          label={checkout.cubanPhone}
          hint={checkout.cubanPhoneHint}
          type="tel"
        />
        <TextField
          name="identifier"
          label={checkout.identifier}
          hint={checkout.identifierHint}
          inputMode="numeric"
        />
        <TextField name="email" label={checkout.email} hint={t.emailHint} type="email" />
        <SelectField
          name="place"
          label={t.place}
          required={false}
          defaultValue={result?.values.place ?? defaults.place}
        >
          <option value="">{checkout.choose}</option>
          {person?.province && !person.municipality && (
            <option value={defaults.place}>{person.province}</option>
          )}
          {PROVINCES.map(({ name: province, municipalities }) => (
            <optgroup key={province} label={province}>
              {municipalities.map(({ name }) => (
                <option key={name} value={placeValue(province, name)}>{`${name}, ${province}`}</option>
              ))}
            </optgroup>
          ))}
        </SelectField>
        <TextArea name="address" label={t.address} hint={checkout.addressHint} required={false} />
      </FieldGrid>
      <FormFailure />
      <p className={styles.buttons}>
        <SubmitButton>{common.save}</SubmitButton>
        <Link className={button.secondary} to={LIST_PATH} replace data-drops-draft>
          {common.cancel}
        </Link>
      </p>
    </CheckedForm>
  );
}
