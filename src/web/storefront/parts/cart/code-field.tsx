import type { ReactNode } from "react";
import type { ApiClient } from "#web/api/client.ts";
import { useLanguage } from "#web/i18n/texts.ts";
import button from "#web/ui/button.module.css";
import { TextField } from "#web/ui/forms/fields.tsx";
import type { FormValues } from "#web/ui/forms/form-result.ts";
import { useStore } from "../../state/store-data.ts";
import styles from "./code-field.module.css";

/** Apart from the languages' files, which every page downloads. */
const TEXTS = {
  es: {
    ask: "¿Tienes un código?",
    label: "Código de descuento",
    apply: "Aplicar",
    drop: "Quitar el código",
    orClear: "Bórralo para seguir sin código.",
  },
  en: {
    ask: "Have a code?",
    label: "Discount code",
    apply: "Apply",
    drop: "Remove the code",
    orClear: "Clear it to go on without a code.",
  },
};

/** A code that is typed goes before an order, whichever button was pressed, so no order leaves it out unnoticed. */
export function isAboutCode({ intent, coupon }: FormValues): boolean {
  return intent === "code" || Boolean(coupon?.trim());
}

/** A form with no field for a code has one to remove. */
export function sendCode(api: ApiClient, { coupon }: FormValues): Promise<unknown> {
  return api.send(coupon === undefined ? "DELETE" : "PUT", "/api/cart-code", { coupon });
}

interface Props {
  /** What became of the code that the shopper holds. */
  verdict: string | undefined;
  /** The code in the form's last answer. */
  refused: string | undefined;
}

/** One folded row inside a `CheckedForm`, whose action passes it to `sendCode`. */
export function CodeField({ verdict, refused }: Props): ReactNode {
  const t = TEXTS[useLanguage()];
  if (!(useStore().takes_codes || verdict || refused)) return null;
  return (
    <details className={styles.code} open={Boolean(refused) || undefined} suppressHydrationWarning>
      <summary aria-live="polite">{verdict ? <span>{verdict}</span> : t.ask}</summary>
      <div>
        {!verdict && (
          <TextField
            name="coupon"
            label={t.label}
            hint={refused && t.orClear}
            defaultValue={refused}
            required={false}
            autoComplete="off"
            autoCapitalize="characters"
            // At checkout, Enter would press the form's first button.
            onKeyDown={(event) => {
              if (event.key !== "Enter") return;
              event.preventDefault();
              event.currentTarget.closest("details")?.querySelector("button")?.click();
            }}
          />
        )}
        <button type="submit" className={button.secondary} name="intent" value="code" formNoValidate>
          {verdict ? t.drop : t.apply}
        </button>
      </div>
    </details>
  );
}
