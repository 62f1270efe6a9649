import type { ReactNode } from "react";
import { useTexts } from "#web/i18n/texts.ts";
import type { FormValues } from "#web/ui/forms/form-result.ts";
import { readChoices } from "../../state/checkout/bill.ts";
import type { CheckoutData } from "../../state/checkout/load-checkout.ts";
import { BUYER_NAMES, chosenName, joined, TYPED_NAMES } from "../../state/checkout/recipients.ts";
import styles from "./checkout.module.css";

interface Props {
  data: CheckoutData;
  values: FormValues;
  /** The form has a person's fields. */
  isTyped: boolean;
  /** The store delivers where the choices say. */
  isPriced: boolean;
}

/** Who receives, and where. `data-echoes` names the fields that data saver's script copies into a line. */
export function Destination({ data, values, isTyped, isPriced }: Props): ReactNode {
  const t = useTexts().checkout;
  const chosen = chosenName(values, data);
  const names = isTyped ? TYPED_NAMES : BUYER_NAMES;
  const { shipping_method, municipality } = readChoices(values, data);
  const pickup = data.shippingMethods.find(
    ({ value }) => value === "local_pickup" && value === shipping_method,
  );
  return (
    <dl className={styles.destination} data-testid="destination">
      <dt>{t.receives}</dt>
      <dd data-echoes={chosen === undefined ? names : undefined}>{chosen ?? joined(values, names)}</dd>
      <dt>{t.where}</dt>
      <dd data-echoes={pickup ? undefined : "municipality"}>{pickup?.label ?? (isPriced && municipality)}</dd>
    </dl>
  );
}
