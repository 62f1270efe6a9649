import { type ReactNode, useState } from "react";
import { useField } from "#web/ui/forms/checked-form.tsx";
import { FieldGrid, TextField } from "#web/ui/forms/fields.tsx";
import { useHydrated } from "#web/ui/use-hydrated.ts";
import { CheckField } from "../ui/admin-fields.tsx";
import { useFormEdits } from "../ui/form-edits.ts";
import { useChoice } from "../ui/use-choice.ts";
import { useDiscountTexts } from "./texts.ts";

const LIMITS = ["max_uses", "max_uses_per_buyer"] as const;

/** An automatic discount shows only the empty code. The rest stays once it has shown, since it may hold something. */
export function CodeFields(): ReactNode {
  const o = useDiscountTexts();
  const isHydrated = useHydrated();
  const { original, start } = useFormEdits();
  const [code, codeField] = useChoice("code");
  const [wasTyped, setTyped] = useState(false);
  if (code && !wasTyped) setTyped(true);
  const isRefused = useField("code").error !== undefined;
  const isOpen = wasTyped || isRefused || [...LIMITS, "free_delivery"].some((name) => start[name]);
  return (
    <>
      <FieldGrid>
        <TextField
          {...codeField}
          label={o.optionalCode}
          hint={original.code ? o.ifErased : o.codeHint}
          required={false}
          autoComplete="off"
          autoCapitalize="characters"
          spellCheck={false}
        />
      </FieldGrid>
      <div hidden={isHydrated && !isOpen}>
        <div className="stack">
          <FieldGrid>
            {LIMITS.map((name) => (
              <TextField
                key={name}
                name={name}
                label={o.limits[name]}
                hint={o.limitHints[name]}
                inputMode="numeric"
                autoComplete="off"
                required={false}
              />
            ))}
          </FieldGrid>
          <CheckField name="free_delivery" label={o.freeDelivery} hint={o.freeDeliveryHint} />
        </div>
      </div>
    </>
  );
}
