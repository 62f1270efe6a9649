import type { ComponentProps, ReactNode } from "react";
import { useTexts } from "#web/i18n/texts.ts";
import button from "#web/ui/button.module.css";
import { useField } from "#web/ui/forms/checked-form.tsx";
import { TextField } from "#web/ui/forms/fields.tsx";
import { fillTextFields } from "#web/ui/forms/fill-fields.ts";
import { type FormValues, valuesOf } from "#web/ui/forms/form-result.ts";
import { Link } from "#web/ui/link.tsx";
import { useHydrated } from "#web/ui/use-hydrated.ts";
import { Fields, Step } from "./step.tsx";
import { Tick, type Ticked } from "./tick.tsx";

/** A browser fills one section at a time, so the buyer's own details stay out of the recipient's. */
const BUYER = "section-buyer billing";
export const RECIPIENT = "section-recipient shipping";

function PersonField(props: ComponentProps<typeof TextField>): ReactNode {
  const isWords = !props.type && !props.inputMode;
  return <TextField enterKeyHint="next" autoCapitalize={isWords ? "words" : undefined} {...props} />;
}

export function BuyerStep({ isGuest }: { isGuest: boolean }): ReactNode {
  const { checkout: t, beneficiaries } = useTexts();
  const signIn = isGuest && (
    <Link className={button.quiet} to="/login?return_to=/checkout">
      {beneficiaries.signIn}
    </Link>
  );
  return (
    <Step title={t.buyer} shortcut={signIn}>
      <Fields>
        <PersonField name="name" label={t.name} autoComplete={`${BUYER} given-name`} />
        <PersonField name="last_name" label={t.lastName} autoComplete={`${BUYER} family-name`} />
        <PersonField
          name="phone"
          label={t.phone}
          placeholder={t.buyerPhoneHint}
          type="tel"
          autoComplete={`${BUYER} tel`}
          wide
        />
        <PersonField name="email" label={t.email} type="email" autoComplete={`${BUYER} email`} wide />
        <PersonField
          name="buyer_address"
          label={t.buyerAddress}
          autoComplete={`${BUYER} street-address`}
          wide
        />
      </Fields>
    </Step>
  );
}

/** Enter presses a form's first button. Without scripts that would be one that copies or chooses a person. */
export function EnterButton({ intent, label }: { intent: string; label: string }): ReactNode {
  if (useHydrated()) return null;
  return (
    <button
      type="submit"
      name="intent"
      value={intent}
      className="visually-hidden"
      tabIndex={-1}
      aria-hidden="true"
    >
      {label}
    </button>
  );
}

/** `copy` gives the recipient's values from the buyer's. */
export function CopyButton({ copy }: { copy(values: FormValues): FormValues }): ReactNode {
  const t = useTexts().checkout;
  return (
    <button
      type={useHydrated() ? "button" : "submit"}
      className={button.quiet}
      name="intent"
      value="copy"
      onClick={({ currentTarget: { form } }) =>
        form && fillTextFields(form, copy(valuesOf(new FormData(form))))
      }
    >
      {t.copyBuyer}
    </button>
  );
}

interface BeneficiaryProps extends Ticked {
  names: Record<"name" | "lastName" | "phone" | "email" | "identifier", string>;
  /** Of the box that says that they have no email. */
  tickName: string;
  /** In a form that ends with these fields, Enter sends it. */
  enterKeyHint: "next" | "done";
}

export function BeneficiaryFields({ names, tickName, enterKeyHint, ...ticked }: BeneficiaryProps): ReactNode {
  const t = useTexts().checkout;
  const isHydrated = useHydrated();
  const wasJustCopied = useField("intent").initialValue === "copy";
  const field = (name: keyof typeof names, label: string, fill: string) => ({
    name: names[name],
    label,
    autoComplete: fill ? `${RECIPIENT} ${fill}` : "off",
    enterKeyHint,
  });
  return (
    <Fields>
      <PersonField {...field("name", t.name, "given-name")} />
      <PersonField {...field("lastName", t.lastName, "family-name")} />
      <PersonField {...field("phone", t.cubanPhone, "tel")} type="tel" />
      <PersonField
        {...field("identifier", t.identifier, "")}
        placeholder={t.identifierDigits}
        inputMode="numeric"
        {...(wasJustCopied && { autoFocus: true })}
      />
      <Tick name={tickName} label={t.noEmail} {...ticked}>
        {/* Without scripts nothing could enable it again. */}
        <PersonField
          {...field("email", t.email, "email")}
          type="email"
          disabled={isHydrated && ticked.isTicked}
        />
        <p className="muted">{t.yourEmail}</p>
      </Tick>
    </Fields>
  );
}
