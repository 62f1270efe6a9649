import type { ReactNode } from "react";
import { MAX_NAME_LENGTH } from "#domain/store/limits.ts";
import { TextField } from "#web/ui/forms/fields.tsx";
import { OptionsField, TwoLanguageFields } from "../ui/admin-fields.tsx";
import { useCurrencyTexts } from "./texts.ts";

export function LooksFields(): ReactNode {
  const o = useCurrencyTexts();
  return (
    <>
      <TwoLanguageFields name="name" label={o.name} maxLength={MAX_NAME_LENGTH} />
      <TextField name="symbol" label={o.symbol} maxLength={8} />
      <OptionsField
        name="position"
        label={o.position}
        options={Object.entries({ back: o.back, front: o.front })}
      />
    </>
  );
}
