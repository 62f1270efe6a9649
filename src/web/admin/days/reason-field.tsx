import type { ReactNode } from "react";
import { MAX_MOVE_REASON_LENGTH } from "#domain/store/limits.ts";
import { TextField } from "#web/ui/forms/fields.tsx";
import { useDayTexts } from "./texts.ts";

export function ReasonField(): ReactNode {
  const o = useDayTexts();
  return (
    <TextField
      name="reason"
      label={o.reason}
      hint={o.reasonHint}
      required={false}
      maxLength={MAX_MOVE_REASON_LENGTH}
    />
  );
}
