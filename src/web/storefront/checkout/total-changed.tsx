import type { ReactNode } from "react";
import { useTexts } from "#web/i18n/texts.ts";
import type { FormResult } from "#web/ui/forms/form-result.ts";
import { Notice } from "#web/ui/notice.tsx";
import { billFor, readChoices } from "./bill.ts";
import { billChanges, readSeenBill } from "./bill-changes.ts";
import type { CheckoutData } from "./load-checkout.ts";

/** The refusal of a total, with what has changed since the buyer saw it. */
export function TotalChanged({ result, data }: { result: FormResult; data: CheckoutData }): ReactNode {
  const t = useTexts();
  const seen = readSeenBill(result.values.expected_bill);
  const bill = billFor(readChoices(result.values, data), data);
  return (
    <Notice tone="error" autoFocus>
      <p>{result.failure?.message}</p>
      {seen &&
        billChanges(seen, bill, data.currencies, t).map((change, position) => <p key={position}>{change}</p>)}
    </Notice>
  );
}
