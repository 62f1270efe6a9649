import type { ReactNode } from "react";
import { Form, useNavigation } from "react-router";
import { useTexts } from "#web/i18n/texts.ts";
import button from "#web/ui/button.module.css";
import { CsrfField } from "#web/ui/forms/csrf-field.tsx";

/** Fills the cart from the order whose page is `orderUrl`. */
export function ReorderButton({ orderUrl }: { orderUrl: string }): ReactNode {
  const action = orderUrl.replace(/\/?$/, "/again");
  const isSending = useNavigation().formAction === action;
  return (
    <Form method="post" action={action}>
      <CsrfField />
      <button type="submit" className={button.primary} disabled={isSending}>
        {useTexts().history.reorder}
      </button>
    </Form>
  );
}
