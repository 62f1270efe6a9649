import type { ReactNode } from "react";
import type { TakenCart } from "#contract/shared-carts.ts";
import type { FormValues } from "#web/ui/forms/form-result.ts";
import { Notice } from "#web/ui/notice.tsx";
import { NO_RECIPIENT } from "../../state/checkout/recipients.ts";

/** The sender's details take the place of whomever the account last ordered for. */
export function withSharedFields(
  own: FormValues | undefined,
  shared: TakenCart | null,
): FormValues | undefined {
  return shared?.fields ? { ...own, ...NO_RECIPIENT, ...shared.fields } : own;
}

/** `data-sent` tells the draft which values are the sender's, also in data saver. */
export function SharedNotice({ shared }: { shared: TakenCart }): ReactNode {
  return (
    <>
      {shared.fields && (
        <input type="hidden" name="shared_cart" value={shared.id} data-sent={JSON.stringify(shared.fields)} />
      )}
      {shared.is_ordered && <input type="hidden" name="repeats_shared_cart" value="1" />}
      {shared.notice && <Notice tone="info">{shared.notice}</Notice>}
    </>
  );
}
