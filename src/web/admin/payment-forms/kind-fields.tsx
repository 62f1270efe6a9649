import type { ReactNode } from "react";
import type { AdminPaymentForm } from "#contract/admin/payment-forms.ts";
import type { GatewayKind } from "#domain/orders/payment-kinds.ts";
import { GATEWAY_CREDENTIALS, MAX_TRANSFER_FIELDS } from "#domain/orders/payment-setup.ts";
import { MAX_EMAIL_LENGTH, MAX_NAME_LENGTH } from "#domain/store/limits.ts";
import button from "#web/ui/button.module.css";
import { useField } from "#web/ui/forms/checked-form.tsx";
import { FieldGrid, TextArea, TextField } from "#web/ui/forms/fields.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { useAdminTexts } from "../texts/admin-texts.ts";
import { TwoLanguageFields } from "../ui/admin-fields.tsx";
import { useFormTexts } from "./texts.ts";

const VERBATIM = { autoComplete: "off", autoCapitalize: "none", spellCheck: false };

/** This row and those after it. An empty one is folded, and unfolding it offers the next. */
function ExtraDetails({ row }: { row: number }): ReactNode {
  const o = useFormTexts();
  const name = `settings.fields.${row}`;
  const value = useField(`${name}.value`);
  const fields = (
    <div className="stack">
      <FieldGrid>
        <TwoLanguageFields
          name={`${name}.label`}
          label={o.extra(row + 1)}
          maxLength={MAX_NAME_LENGTH}
          required={false}
        />
        <TextField
          name={`${name}.value`}
          label={o.extraValue(row + 1)}
          hint={o.extraHint}
          required={false}
          maxLength={200}
          wide
          {...VERBATIM}
        />
      </FieldGrid>
      {row + 1 < MAX_TRANSFER_FIELDS && <ExtraDetails row={row + 1} />}
    </div>
  );
  const label = useField(`${name}.label.es`);
  if (value.initialValue || label.initialValue) return fields;
  return (
    <details>
      <summary className={button.quiet}>{o.addExtra}</summary>
      {fields}
    </details>
  );
}

export function ZelleFields(): ReactNode {
  const o = useFormTexts();
  return (
    <>
      <TextField
        name="settings.zelle.address"
        label={o.zelleAddress}
        hint={o.zelleAddressHint}
        maxLength={MAX_EMAIL_LENGTH}
        {...VERBATIM}
      />
      <TextField
        name="settings.zelle.holder"
        label={o.zelleHolder}
        hint={o.zelleHolderHint}
        maxLength={MAX_NAME_LENGTH}
        autoComplete="off"
      />
    </>
  );
}

export function TransferFields({ isZelle }: { isZelle: boolean }): ReactNode {
  const o = useFormTexts();
  return (
    <section className="panel stack">
      <h2>{o.transfer}</h2>
      <FieldGrid>
        <TwoLanguageFields name="settings.instructions" label={o.instructions} maxLength={1000} rows={3} />
        {isZelle ? (
          <ZelleFields />
        ) : (
          <>
            <TextField
              name="settings.card"
              label={o.card}
              required={false}
              inputMode="numeric"
              autoComplete="off"
            />
            <TextField
              name="settings.mobile"
              label={o.mobile}
              hint={o.mobileHint}
              required={false}
              type="tel"
            />
          </>
        )}
      </FieldGrid>
      <ExtraDetails row={0} />
    </section>
  );
}

export function GatewayFields({
  kind,
  saved,
}: {
  kind: GatewayKind;
  saved?: AdminPaymentForm["gateway"];
}): ReactNode {
  const o = useFormTexts();
  const { optional } = useAdminTexts().form;
  const hasOwnServer = kind === "transfermovil";
  return (
    <section className="panel stack">
      <h2>{o.credentials}</h2>
      {saved?.is_simulated && <Notice tone="info">{o.simulated}</Notice>}
      <p className="muted">{`${o.help[kind]} ${o.tryIt}`}</p>
      <FieldGrid>
        {Object.entries(GATEWAY_CREDENTIALS[kind]).map(([name, label]) => (
          <TextField
            key={name}
            name={`settings.${name}`}
            label={label}
            hint={saved?.has_credentials ? o.kept : undefined}
            required={!saved}
            data-secret
            {...VERBATIM}
          />
        ))}
        <TextField
          name="settings.base_url"
          label={hasOwnServer ? o.baseUrl : optional(o.baseUrl)}
          hint={hasOwnServer ? undefined : o.baseUrlHint}
          required={hasOwnServer && !saved}
          inputMode="url"
          wide
          {...VERBATIM}
        />
        {hasOwnServer && (
          <TextArea
            name="settings.certificate"
            label={o.certificate}
            hint={o.certificateHint}
            required={false}
            {...VERBATIM}
          />
        )}
      </FieldGrid>
    </section>
  );
}
